import { useEffect, useState } from "preact/hooks";

/** Where the viewer is. It is kept in the address's fragment, so links and the back button work from a file too. */
export type Place = Partial<Record<string, string>>;

export function paramsOf(values: object): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  return String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
}

export const here = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** A link. It stays in the present run unless it gives `run`. */
export const to = (place: Place): string => `#${paramsOf({ run: here().run, ...place })}`;

export function usePlace(): Place {
  const [place, setPlace] = useState(here);
  useEffect(() => {
    const moved = (): void => setPlace(here());
    moved();
    addEventListener("hashchange", moved);
    return () => removeEventListener("hashchange", moved);
  }, []);
  useEffect(() => scrollTo(0, 0), [place.run, place.view, place.trial, place.offset]);
  return place;
}
