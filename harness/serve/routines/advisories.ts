import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import { Advisory } from "../../measure/record/brief.js";
import type { Store } from "../store/store.js";

const MAX_LIVE = 20;
const words = (most: number): z.ZodString => z.string().trim().min(1).max(most);

export const NewAdvisory = z.strictObject({
  topic: words(100),
  publisher: words(100),
  severity: Advisory.shape.severity.default("info"),
  text: words(1000),
  /** Where the publisher learned it. */
  provenance: words(500),
  minutes: z
    .number()
    .positive()
    .max(366 * 24 * 60)
    .default(480),
});

/** Those that are neither retracted nor expired, oldest first. */
export function liveAdvisories(store: Store): Advisory[] {
  const rows = store.all("SELECT * FROM advisories WHERE retracted IS NULL AND expires > ? ORDER BY id", store.now());
  return rows.map((row) => Advisory.parse(row));
}

export function publish(store: Store, { minutes, ...given }: z.infer<typeof NewAdvisory>): Advisory {
  const { topic } = given;
  return store.change(() => {
    if (liveAdvisories(store).filter((each) => each.topic === topic).length >= MAX_LIVE) {
      throw new InputError(`"${topic}" has ${MAX_LIVE} live advisories, which is the limit. Retract one first.`);
    }
    const published = store.now();
    const row = { ...given, published, expires: published + Math.ceil(minutes * 60_000) };
    const advisory = Advisory.parse({ id: store.insert("advisories", row), ...row });
    store.log("advisory.published", topic, advisory);
    return advisory;
  });
}

export function retract(store: Store, id: number, publisher: string): void {
  store.change(() => {
    const advisory = liveAdvisories(store).find((each) => each.id === id);
    if (!advisory) throw new InputError(`There is no live advisory ${id}. See: baton advisory list`);
    if (advisory.publisher !== publisher)
      throw new InputError(`Only its publisher, ${advisory.publisher}, may retract advisory ${id}.`);
    store.run("UPDATE advisories SET retracted = ? WHERE id = ?", store.now(), id);
    store.log("advisory.retracted", advisory.topic, { id, publisher });
  });
}
