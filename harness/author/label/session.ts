import { isDeepStrictEqual } from "node:util";
import type { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import { InputError } from "../../../agents/errors.js";
import { type CaseLine, caseLinesIn, writeBlock } from "../../../ledger/index.js";
import { MAX_FILE_BYTES, TOO_LARGE } from "../../files.js";
import { basisOf, fingerprintAt } from "../../scenario/reviewed.js";
import type { Label, Step } from "../../scenario/schema.js";
import { API, guardedApp, pageRoutes } from "../../serve/server/app.js";
import { ApiError, bodyOf } from "../../serve/server/guard.js";
import { versionIn } from "../draft/draft.js";
import { type Checked, checkEntry, Entry, ticketText } from "./check.js";
import { changedElsewhere, type LabelFolder } from "./folder.js";
import type { Kind } from "./identity.js";
import { type LabelSite, type Setting, type State, settingOf, sitesIn } from "./labels.js";
import { carriedInto, differencesOf, faultsOf, type LabelView, type OpenLabel, type Opinion, viewOf } from "./view.js";
import { YamlEditor } from "./yaml-editor.js";

const STEPS = ["steps"];

/** The wrong ticket as a review for the checker, if it has a fault that a checker is asked to find. */
function faultStep(draft: Step, wrong: readonly CaseLine[], setting: Setting): Step | undefined {
  const right = caseLinesIn(String(draft.draft)) ?? [];
  const review = faultsOf(wrong, right, setting);
  if (review.length === 0) return undefined;
  // No kind of fault is a wrong owner, so one left in would be an error with no label.
  const lines = wrong.map((line) => ({ ...line, owner: (right.find(({ id }) => id === line.id) ?? line).owner }));
  const ticket = writeBlock(versionIn(draft.draft) ?? 0, lines);
  const step = { ...(draft.at ? { at: draft.at } : {}), from: draft.from, unconfirmed: true, ticket, review };
  return { ...step, made_for: fingerprintAt([step, draft], 0) };
}

function confirmDraft(editor: YamlEditor, open: OpenLabel, entry: Entry): void {
  const { site, view, setting } = open;
  const { index, isNew, scenario } = site;
  const { steps } = scenario;
  const draft = ticketText(open, entry);
  const step = { ...site.step, draft };
  const resting = [...steps.keys()].filter((at) => steps[at]?.review && basisOf(steps, at) === index);
  if (isNew) {
    const { from } = step;
    const made_for = fingerprintAt([step, { from, review: [] }], 1);
    editor.insertAfter(STEPS, index - 1, { from, ...(entry.must ? { must: true } : {}), draft });
    editor.insertAfter(STEPS, index, { from, unconfirmed: true, review: [], made_for });
  } else {
    editor.set(["steps", index], "unconfirmed", undefined);
    if (isDeepStrictEqual(caseLinesIn(draft), view.cases)) return;
    editor.set(["steps", index], "draft", draft);
    // A review with no fingerprint yet was made for the ticket as it was.
    for (const at of resting.filter((each) => !steps[each]?.made_for)) {
      editor.set(["steps", at], "made_for", fingerprintAt(steps, at));
    }
  }
  // An empty table that no drafter filled is nobody's mistake.
  const drafted = !isNew || view.cases.length > 0 || view.others.some(({ cases }) => cases);
  const offered = resting.some((at) => steps[at]?.ticket !== undefined);
  const fault = drafted && !offered && index > 0 && faultStep(step, view.cases, setting);
  if (fault) editor.insertAfter(STEPS, index - 1, fault);
}

function confirmReview(editor: YamlEditor, { index, step, scenario }: LabelSite, labels: readonly Label[]): void {
  const [path, old] = [["steps", index], step.review ?? []];
  const lacks = (list: readonly Label[], label: Label): boolean => !list.some((each) => isDeepStrictEqual(each, label));
  // One at a time, so that a label which stays keeps its comment.
  for (const [at, label] of labels.filter((each) => lacks(old, each)).entries()) {
    editor.insertAfter([...path, "review"], old.length + at - 1, label);
  }
  for (const [at, label] of [...old.entries()].reverse()) {
    if (lacks(labels, label)) editor.removeItem([...path, "review"], at);
  }
  editor.set(path, "unconfirmed", undefined);
  const fingerprint = fingerprintAt(scenario.steps, index);
  if (step.made_for !== fingerprint) editor.set(path, "made_for", fingerprint);
}

/** The file's text with this label confirmed as the entry has it. */
function confirmed(open: OpenLabel, entry: Entry): string {
  const { site, view } = open;
  const editor = new YamlEditor(site.file.raw, site.file.path);
  if (entry.must !== view.must && !site.isNew) editor.set(["steps", site.index], "must", entry.must || undefined);
  if (site.kind === "draft") confirmDraft(editor, open, entry);
  else confirmReview(editor, site, entry.labels);
  return editor.text;
}

/** The file's text without this step. */
function dropped({ file, index, step, scenario }: LabelSite): string {
  const editor = new YamlEditor(file.raw, file.path);
  const next = scenario.steps[index + 1];
  if (step.at && next && !next.at) editor.set(["steps", index + 1], "at", step.at);
  editor.removeItem(STEPS, index);
  return editor.text;
}

export interface Queue {
  labels: { id: string; file: string; kind: Kind; state: State; disputed: boolean }[];
  /** Why some files are left out. */
  problems: string[];
  dir: string;
}

/** The work on a folder's labels. The files are the only state, so an edit made elsewhere shows at once. */
export class LabelSession {
  /** For each draft, how much the drafters disagree. It is fixed at the start, so that the order holds still. */
  private readonly disputes = new Map<string, number>();

  private last: OpenLabel | undefined;

  private constructor(
    private readonly folder: LabelFolder,
    private readonly opinions: ReadonlyMap<string, Opinion[]>,
  ) {}

  static async open(folder: LabelFolder, opinions = new Map<string, Opinion[]>()): Promise<LabelSession> {
    const session = new LabelSession(folder, opinions);
    for (const site of folder.all().files.flatMap(sitesIn)) {
      const tickets = (opinions.get(site.id) ?? []).flatMap(({ cases, unnamed }) => (cases && !unnamed ? [cases] : []));
      const [first, ...rest] = tickets;
      if (!first) continue;
      const { setting, view } = await session.lookAt(site);
      const differing = (lists: typeof tickets): number =>
        new Set(lists.flatMap((cases) => Object.keys(differencesOf(first, cases, setting)))).size;
      // Where the named drafters agree, their difference from the file's own proposal comes next.
      session.disputes.set(site.id, differing(rest) || (differing([view.cases]) > 0 ? 0.5 : 0));
    }
    return session;
  }

  /** The files with the most disputed tickets come first. Within a file, a label may rest on the one before. */
  queue(): Queue {
    const { files, problems } = this.folder.all();
    const disputeOf = ({ id }: LabelSite): number => this.disputes.get(id) ?? 0;
    const most = (sites: LabelSite[]): number => Math.max(0, ...sites.map(disputeOf));
    const sites = files.map(sitesIn).sort((a, b) => most(b) - most(a));
    const labels = sites.flat().map((site) => {
      const { id, file, kind, state } = site;
      return { id, file: file.name, kind, state, disputed: disputeOf(site) > 0 };
    });
    return { labels, problems, dir: this.folder.given };
  }

  async view(id: string): Promise<LabelView> {
    this.last = await this.lookAt(this.find(id, true));
    return this.last.view;
  }

  async check(id: string, entry: Entry): Promise<Checked> {
    const found = this.find(id);
    // Each keystroke asks, and between two of them only the entry changes.
    if (this.last?.site.file !== found.file || this.last.site.id !== id) this.last = await this.lookAt(found);
    return checkEntry(this.last, entry);
  }

  async confirm(id: string, revision: string, entry: Entry): Promise<void> {
    const open = await this.lookAt(this.find(id, false, revision));
    const { errors } = checkEntry(open, entry);
    if (errors.length > 0) throw new InputError(`Not confirmed. ${errors.join(" ")}`);
    this.folder.write(open.site.file, confirmed(open, entry));
  }

  /** Declines a wrong ticket that was offered as a fault. */
  drop(id: string, revision: string): void {
    const site = this.find(id, false, revision);
    if (site.kind !== "fault") throw new InputError("Only a wrong ticket can be dropped. Skip this label instead.");
    this.folder.write(site.file, dropped(site));
  }

  private find(id: string, afresh = false, revision?: string): LabelSite {
    const file = this.folder.open(id.replace(/#[^#]*$/, ""), afresh);
    if (revision !== undefined && revision !== file.revision) throw changedElsewhere(file.name);
    const site = sitesIn(file).find((each) => each.id === id);
    if (!site) throw new ApiError(404, "not_found", `${file.name} no longer has this label.`);
    return site;
  }

  private async lookAt(site: LabelSite): Promise<OpenLabel> {
    const setting = await settingOf(site);
    const view = viewOf(site, setting, this.opinions.get(site.id) ?? []);
    const before = site.kind === "draft" && site.state === "open" ? this.ticketBefore(site) : undefined;
    const carried = before && carriedInto(view.cases, setting, String(before.step.draft), await settingOf(before));
    return { site, setting, view: carried ? { ...view, others: [...view.others, carried] } : view };
  }

  /** The last ticket of the file before, if a person has confirmed it. An import names its shifts in their order. */
  private ticketBefore({ file }: LabelSite): LabelSite | undefined {
    const last = this.folder.before(file.name);
    const site = last && sitesIn(last).findLast(({ kind }) => kind === "draft");
    return site?.state === "confirmed" ? site : undefined;
  }
}

const Revised = z.object({ revision: z.string() });
const LABEL = `${API}/labels/:id`;

const tooLarge = (): never => {
  throw new ApiError(413, "too_large", `The request is ${TOO_LARGE}.`);
};

/** The page and its routes, behind the viewer's guards. A route that writes answers with the new queue. */
export function labelApp(session: LabelSession, token?: string): Hono {
  return guardedApp({ token })
    .use(bodyLimit({ maxSize: MAX_FILE_BYTES, onError: tooLarge }))
    .get(`${API}/labels`, (context) => context.json(session.queue()))
    .get(LABEL, async (context) => context.json(await session.view(context.req.param("id"))))
    .post(`${LABEL}/check`, async (context) =>
      context.json(await session.check(context.req.param("id"), await bodyOf(context, Entry))),
    )
    .put(LABEL, async (context) => {
      const { revision, ...entry } = await bodyOf(context, Entry.extend(Revised.shape));
      await session.confirm(context.req.param("id"), revision, entry);
      return context.json(session.queue());
    })
    .delete(LABEL, async (context) => {
      session.drop(context.req.param("id"), (await bodyOf(context, Revised)).revision);
      return context.json(session.queue());
    })
    .route("/", pageRoutes("/", "label"));
}
