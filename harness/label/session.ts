import { InputError } from "../../agents/errors.js";
import { ApiError } from "../server/errors.js";
import { type Checked, checkEntry, type Entry } from "./check.js";
import { differencesOf } from "./differences.js";
import { changedElsewhere, type LabelFolder } from "./folder.js";
import { confirmed, dropped } from "./save.js";
import { type Kind, type Setting, type Spot, type State, settingOf, spotsIn } from "./spots.js";
import { type LabelView, type Opinion, viewOf } from "./view.js";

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
