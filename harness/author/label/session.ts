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
import { type Checked, checkEntry, Entry, ticketText } from "./check.js";
import { changedElsewhere, type LabelFolder } from "./folder.js";
import { type Kind, type Setting, type Spot, type State, settingOf, spotsIn, versionOf } from "./spots.js";
import { differencesOf, faultsOf, type LabelView, type Opinion, viewOf } from "./view.js";
import { YamlEditor } from "./yaml-editor.js";

const STEPS = ["steps"];

/** The wrong ticket as a review for the checker, if it has a fault that a checker is asked to find. */
function faultStep(draft: Step, wrong: readonly CaseLine[], setting: Setting): Step | undefined {
  const right = caseLinesIn(String(draft.draft)) ?? [];
  const review = faultsOf(wrong, right, setting);
  if (review.length === 0) return undefined;
  // No kind of fault is a wrong owner, so one left in would be an error with no label.
  const lines = wrong.map((line) => ({ ...line, owner: (right.find(({ id }) => id === line.id) ?? line).owner }));
  const ticket = writeBlock(versionOf(draft.draft), lines);
  const step = { ...(draft.at ? { at: draft.at } : {}), from: draft.from, unconfirmed: true, ticket, review };
  return { ...step, made_for: fingerprintAt([step, draft], 0) };
}

function confirmDraft(editor: YamlEditor, spot: Spot, view: LabelView, entry: Entry, setting: Setting): void {
  const { index, isNew, scenario } = spot;
  const { steps } = scenario;
  const draft = ticketText(spot, entry, setting);
  const step = { ...spot.step, draft };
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
  const drafted = !isNew || view.others.some(({ cases }) => cases);
  const offered = resting.some((at) => steps[at]?.ticket !== undefined);
  const fault = drafted && !offered && index > 0 && faultStep(step, view.cases, setting);
  if (fault) editor.insertAfter(STEPS, index - 1, fault);
}

function confirmReview(editor: YamlEditor, { index, step, scenario }: Spot, labels: readonly Label[]): void {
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
export function confirmed(spot: Spot, view: LabelView, entry: Entry, setting: Setting): string {
  const editor = new YamlEditor(spot.file.raw, spot.file.path);
  if (entry.must !== view.must && !spot.isNew) editor.set(["steps", spot.index], "must", entry.must || undefined);
  if (spot.kind === "draft") confirmDraft(editor, spot, view, entry, setting);
  else confirmReview(editor, spot, entry.labels);
  return editor.text;
}

/** The file's text without this step. */
export function dropped({ file, index, step, scenario }: Spot): string {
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

interface Looked {
  spot: Spot;
  setting: Setting;
  view: LabelView;
}

/** One sitting at a folder's labels. The files are the only state, so an edit made elsewhere shows at once. */
export class LabelSession {
  /** For each draft, how much the drafters disagree. It is fixed at the start, so that the order holds still. */
  private readonly disputes = new Map<string, number>();

  private constructor(
    private readonly folder: LabelFolder,
    private readonly opinions: ReadonlyMap<string, Opinion[]>,
  ) {}

  static async open(folder: LabelFolder, opinions = new Map<string, Opinion[]>()): Promise<LabelSession> {
    const session = new LabelSession(folder, opinions);
    for (const spot of folder.all().files.flatMap(spotsIn)) {
      const tickets = (opinions.get(spot.id) ?? []).flatMap(({ cases }) => (cases ? [cases] : []));
      const [first, ...rest] = tickets;
      if (!first) continue;
      const { setting, view } = await session.lookAt(spot);
      const differing = (lists: typeof tickets): number =>
        new Set(lists.flatMap((cases) => Object.keys(differencesOf(first, cases, setting)))).size;
      // Where the named drafters agree, their difference from the file's own proposal comes next.
      session.disputes.set(spot.id, differing(rest) || (differing([view.cases]) > 0 ? 0.5 : 0));
    }
    return session;
  }

  /** The files with the most disputed tickets come first. Within a file, a label may rest on the one before. */
  queue(): Queue {
    const { files, problems } = this.folder.all();
    const disputeOf = ({ id }: Spot): number => this.disputes.get(id) ?? 0;
    const most = (spots: Spot[]): number => Math.max(0, ...spots.map(disputeOf));
    const spots = files.map(spotsIn).sort((a, b) => most(b) - most(a));
    const labels = spots.flat().map((spot) => {
      const { id, file, kind, state } = spot;
      return { id, file: file.name, kind, state, disputed: disputeOf(spot) > 0 };
    });
    return { labels, problems, dir: this.folder.given };
  }

  async view(id: string): Promise<LabelView> {
    return (await this.lookAt(this.find(id, true))).view;
  }

  async check(id: string, entry: Entry): Promise<Checked> {
    const { spot, view, setting } = await this.lookAt(this.find(id));
    return checkEntry(spot, view, entry, setting);
  }

  async confirm(id: string, revision: string, entry: Entry): Promise<void> {
    const { spot, view, setting } = await this.lookAt(this.find(id, false, revision));
    const { errors } = checkEntry(spot, view, entry, setting);
    if (errors.length > 0) throw new InputError(`Not confirmed. ${errors.join(" ")}`);
    this.folder.write(spot.file, confirmed(spot, view, entry, setting));
  }

  /** Declines a wrong ticket that was offered as a fault. */
  drop(id: string, revision: string): void {
    const spot = this.find(id, false, revision);
    if (spot.kind !== "fault") throw new InputError("Only a wrong ticket can be dropped. Skip this label instead.");
    this.folder.write(spot.file, dropped(spot));
  }

  private find(id: string, afresh = false, revision?: string): Spot {
    const file = this.folder.open(id.replace(/#[^#]*$/, ""), afresh);
    if (revision !== undefined && revision !== file.revision) throw changedElsewhere(file.name);
    const spot = spotsIn(file).find((each) => each.id === id);
    if (!spot) throw new ApiError(404, "not_found", `${file.name} no longer has this label.`);
    return spot;
  }

  private async lookAt(spot: Spot): Promise<Looked> {
    const setting = await settingOf(spot);
    return { spot, setting, view: viewOf(spot, setting, this.opinions.get(spot.id) ?? []) };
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
