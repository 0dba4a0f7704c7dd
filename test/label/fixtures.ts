import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeScenario } from "../../harness/author/import/write.js";
import { LabelFolder } from "../../harness/author/label/folder.js";
import { sitesIn } from "../../harness/author/label/labels.js";
import { gatherOpinions } from "../../harness/author/label/opinions.js";
import { LabelSession, labelApp } from "../../harness/author/label/session.js";
import { caseLinesIn } from "../../ledger/index.js";
import { block, line, scenarioOf } from "../engine/fixtures.js";

export const CHAT = [
  { say: "SR-1077 for Kestrel Foods waits on L2, call at 16:00." },
  { at: "14:42", say: "SR-1078 waits on NovaSoft, email at 17:00." },
  { at: "14:45", say: "kestrel moved it to 16:30" },
];
export const WRONG = [line("SR-1077")];
export const RIGHT = [line("SR-1077", "call 16:30"), line("SR-1078", "email 17:00", "NovaSoft")];
export const casesOf = (lines: string[]) => caseLinesIn(block(1, ...lines));

/** A chat as `import` writes it, with a proposed draft and review. */
export const proposed = (lines = WRONG, review: object[] = [{ case: "SR-1077", kind: "wrong-time" }], chat = CHAT) =>
  writeScenario(
    scenarioOf([...chat, { unconfirmed: true, draft: block(1, ...lines) }, { unconfirmed: true, review }]),
    [],
  );

export async function appFor(dir: string, { drafters = [] as string[], options = {}, token = "" } = {}) {
  const folder = new LabelFolder(dir);
  const opinions = await gatherOpinions(folder.all().files.flatMap(sitesIn), folder.dir, drafters, options);
  return labelApp(await LabelSession.open(folder, opinions), token);
}

/** The routes that the page calls, in process. */
export async function sitting(...args: Parameters<typeof appFor>) {
  const app = await appFor(...args);
  const call = async (method: string, id: string, body?: object, more = "") => {
    const path = `/api/v1/labels${id && `/${encodeURIComponent(id)}`}${more}`;
    const response = await app.request(path, { method, body: body && JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  };
  const withEntry = (method: string, more?: string) => async (id: string, change?: object) => {
    const { cases, labels, must, revision } = await call("GET", id);
    return call(method, id, { cases, labels, must, revision, ...change }, more);
  };
  return {
    app,
    call,
    view: (id: string) => call("GET", id),
    states: async () => (await call("GET", "")).labels.map(({ id, state }) => `${id} ${state}`),
    confirm: withEntry("PUT"),
    drop: withEntry("DELETE"),
    check: withEntry("POST", "/check"),
    text: (name = "a.yaml") => readFileSync(join(args[0], name), "utf8"),
  };
}
