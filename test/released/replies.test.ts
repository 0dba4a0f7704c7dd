import { join } from "node:path";
import { expect, test } from "vitest";
import { replay } from "../../harness/index.js";

// The first release made this run with `rules`. Its chat has every reply of the ledger that was reworded since.
test("a stored run is shown the ledger's replies as they were", async () => {
  const replayed = await replay(join(import.meta.dirname, "replies-1"));
  expect(replayed).toMatchObject({ checkpoints: { passed: 2, total: 2 }, replay: { differences: [] } });
});
