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

/** Changes a part of the address, and adds no step to the history. */
export const amend = (change: Place): void =>
  history.replaceState(history.state, "", `#${paramsOf({ ...here(), ...change })}`);

/** Scrolls to where the reader left this page, once it has grown that long. Gives the end of the wait. */
function returnTo(top: number): () => void {
  const growth = new ResizeObserver(() => {
    scrollTo(0, top);
    if (scrollY >= top - 1) growth.disconnect();
  });
  growth.observe(document.body);
  return () => growth.disconnect();
}

export function usePlace(): Place {
  const [place, setPlace] = useState(here);
  useEffect(() => {
    const moved = (): void => setPlace(here());
    const leaving = (): void => history.replaceState({ top: scrollY }, "");
    moved();
    addEventListener("hashchange", moved);
    addEventListener("click", leaving, true);
    return () => {
      removeEventListener("hashchange", moved);
      removeEventListener("click", leaving, true);
    };
  }, []);
  useEffect(() => returnTo(history.state?.top ?? 0), [place.run, place.view, place.trial, place.offset]);
  return place;
}
