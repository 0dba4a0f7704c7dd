import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LabelFolder } from "../../harness/author/label/folder.js";
import { baton, folder } from "../support.js";
import { proposed, sitting } from "./fixtures.js";

const ENTRY = { cases: [], labels: [], must: false, revision: "" };

test("nothing outside the folder is served or written, through a path or a link", async () => {
  const root = folder({ "in/a.yaml": proposed(), "in-too/b.yaml": proposed() });
  const [dir, outside] = [join(root, "in"), join(root, "in-too", "b.yaml")];
  symlinkSync(outside, join(dir, "link.yaml"));
  symlinkSync(join(root, "in-too"), join(dir, "linked"));
  linkSync(outside, join(dir, "hard.yaml"));
  const { call, confirm, states } = await sitting(dir);

  expect((await call("GET", "")).problems).toEqual([
    expect.stringContaining("link.yaml: This links to a file outside"),
  ]);
  for (const name of ["link.yaml", "linked/b.yaml", "../in-too/b.yaml", outside]) {
    for (const answer of [await call("GET", `${name}#draft-1`), await call("PUT", `${name}#draft-1`, ENTRY)]) {
      expect(answer.status).toBe(name === "link.yaml" ? 422 : 404);
    }
  }
  await confirm("hard.yaml#draft-1");
  expect(await states()).toContain("hard.yaml#draft-1 confirmed");
  expect([readFileSync(outside, "utf8"), readdirSync(join(root, "in-too"))]).toEqual([proposed(), ["b.yaml"]]);
});

test("a link within the folder stays a link, its file is listed once, and keeps its mode", async () => {
  const dir = folder({ "b.yaml": proposed() });
  symlinkSync("b.yaml", join(dir, "a.yaml"));
  chmodSync(join(dir, "b.yaml"), 0o640);
  const { confirm, states } = await sitting(dir);
  await confirm("a.yaml#draft-1");
  expect(await states()).toEqual(["a.yaml#draft-1 confirmed", "a.yaml#review-1 open"]);
  expect([lstatSync(join(dir, "a.yaml")).isSymbolicLink(), statSync(join(dir, "b.yaml")).mode & 0o777]).toEqual([
    true,
    0o640,
  ]);
});

test("an edit that arrives while a save is being prepared is kept", () => {
  const dir = folder({ "a.yaml": proposed() });
  const labels = new LabelFolder(dir);
  const file = labels.open("a.yaml");
  writeFileSync(file.path, "# theirs");
  expect(() => labels.write(file, `# ours\n${proposed()}`)).toThrow("changed elsewhere");
  expect([readFileSync(file.path, "utf8"), readdirSync(dir)]).toEqual(["# theirs", ["a.yaml"]]);
});

test("a foreign host, a foreign origin and a missing token are refused", async () => {
  const dir = folder({ "a.yaml": proposed() });
  const [open, closed] = [await sitting(dir), await sitting(dir, { token: "secret" })];
  const { revision } = await open.view("a.yaml#draft-1");
  const put = async ({ app }, headers: object) => {
    const body = JSON.stringify({ ...ENTRY, revision });
    return (await app.request("/api/v1/labels/a.yaml%23draft-1", { method: "PUT", headers, body })).status;
  };
  expect(await put(open, { host: "other.example" })).toBe(403);
  expect(await put(open, { origin: "http://other.example" })).toBe(403);
  expect([await put(closed, {}), open.text()]).toEqual([401, proposed()]);
  expect(await put(closed, { authorization: "Bearer secret" })).toBe(200);
});

test("a faulty file is named and the others go on, and a folder with nothing to label is refused", async () => {
  const { call } = await sitting(folder({ "a.yaml": proposed(), "b.yaml": "format: 1\nsteps: [" }));
  expect(await call("GET", "")).toMatchObject({
    labels: { length: 2 },
    problems: [expect.stringContaining("b.yaml:2")],
  });
  expect(await baton(["label", "."])).toMatchObject({ status: 2, stderr: expect.stringContaining("nothing to label") });
});
