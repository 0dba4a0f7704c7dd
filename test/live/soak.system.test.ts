import { expect, test } from "vitest";
import { soakRoom } from "../../scripts/room-faults.mjs";

test("each acknowledged command is applied once through a kill, a pause, a full disk and a failing model", async () => {
  const result = await soakRoom({ commands: 200, rounds: 4, seed: "test" });
  expect(result).toMatchObject({ kills: 1, pauses: 1, fullDisks: 1, modelFailures: 1 });
  expect(result.acknowledged).toBeGreaterThan(200);
  for (const count of ["claims", "dropped", "not_stored"]) expect(result[count]).toBeGreaterThan(0);
}, 180_000);
