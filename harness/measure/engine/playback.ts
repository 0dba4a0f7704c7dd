import { versionReadIn } from "../../../agents/findings.js";
import { LedgerAgent } from "../../../agents/participants/ledger-agent.js";
import { receiptOf } from "../../../agents/receipt.js";
import { readReview } from "../../../agents/replies/review.js";
import { type AgentName, type Agents, isRoomCommand, mentionsIn, TICKET_DOCUMENT } from "../../../agents/room.js";
import { type Clock, emptyLedger, evolve, LANGUAGES, type Ledger, writeBlock } from "../../../ledger/index.js";
import type { Scenario, Step } from "../../scenario/schema.js";
import { advance, askedIn, scriptedAgent, withVersions } from "../../scenario/steps.js";
import { agentMember, ledgerEventsIn, type RoomEvent } from "../record/room-events.js";
import type { CheckpointResult } from "../record/scores.js";
import { judge, ledgerCheckpointsOf, NO_SUCH_VERSION } from "../score/checkpoints.js";
import { inviteeOf, LocalRoom } from "./local-room.js";

type Request = "draft" | "review" | "revise";

/** A scenario being played: its room, the ledger in it, and the log of what has happened. */
export class Playback {
  readonly log: RoomEvent[] = [];
  readonly room: LocalRoom;
  /** Follows the ledger's events, so it holds wherever the ledger runs. */
  ledger: Ledger;
  private readonly followers: ((event: RoomEvent) => void)[] = [];
  private readonly versions: number[] = [];

  /** With `from`, a side branch of that playback as it stands, with an empty log. */
  constructor(
    readonly scenario: Scenario,
    from?: Playback,
  ) {
    const emit = (event: RoomEvent): void => {
      if (event.type === "ledger" && event.event.type === "TicketRecorded") this.versions.push(event.event.version);
      if (event.type === "ledger") this.ledger = evolve(this.ledger, event.event);
      this.log.push(event);
      for (const follower of this.followers) follower(event);
    };
    this.room = from?.room.fork(emit) ?? new LocalRoom(scenario.desk, scenario.room ?? {}, this.clockAt(0), emit);
    this.ledger = from?.ledger ?? emptyLedger;
    this.room.agents.ledger = new LedgerAgent(this.ledger);
    this.room.join("baton");
    this.room.join("ledger");
    if (scenario.desk.safeguards) this.room.join("checker");
  }

  /** Tells `follower` all that has happened, and from now on each event. */
  follow(follower: (event: RoomEvent) => void): void {
    for (const event of this.log) follower(event);
    this.followers.push(follower);
  }

  /** Moves the clock to a step, and gives the cases that the ledger then reminds of. */
  async begin(step: number): Promise<string[]> {
    const start = this.log.length;
    this.room.clock = this.clockAt(step);
    await this.room.tick();
    this.room.emit({ type: "step", step, at: this.room.clock.now });
    return ledgerEventsIn(this.log.slice(start)).flatMap((event) =>
      event.type === "ReminderGiven" ? [event.case] : [],
    );
  }

  /** Plays a `say` step. False when it names a version that the ledger never recorded. */
  async say(index: number, step: Step): Promise<boolean> {
    const { from, say = "" } = step;
    if (step.verbatim) {
      // The space keeps "!important" from being taken for a command to the room.
      await this.speak(from, isRoomCommand(say) ? ` ${say}` : say, []);
      return true;
    }
    const text = withVersions(say, this.versions);
    const agent = scriptedAgent(step);
    if (text === undefined) {
      // Talk among people still counts toward msg#N, which must not depend on what the drafter did.
      if (!agent && mentionsIn(say).length === 0)
        await this.speak(from, say.replace(/v\{(?:current|previous)\}/g, "v?"));
      return false;
    }
    // A script that never sends the invitation means the checker to be there when someone turns to it.
    const invitedLater = (): boolean =>
      this.scenario.steps.slice(index).some(({ say = "", verbatim }) => !verbatim && inviteeOf(say) === "checker");
    if (agent === "checker" || (askedIn(step).includes("checker") && !invitedLater())) this.room.join("checker");
    await (agent ? this.script(agent, text) : this.speak(from, text));
    return true;
  }

  async speak(person: string, text: string, addressees?: AgentName[]): Promise<void> {
    const from = this.room.member(person);
    if (!from) throw new Error(`${person} is not in the room.`);
    this.room.post(from, text, { addressees });
    await this.room.settle();
  }

  async request(person: string, what: Request): Promise<void> {
    if (what === "review" && !this.room.member("checker")) await this.speak(person, "!invite-agent @checker");
    await this.speak(person, LANGUAGES[this.scenario.desk.language].requests[what]);
  }

  /** As `request`, with only the asked agent seated, so that no other acts on what it says. */
  async requestAlone(person: string, what: Request, agents: Agents): Promise<void> {
    const name = what === "review" ? "checker" : "baton";
    this.room.agents[name] = agents[name];
    await this.request(person, what);
    this.room.agents[name] = undefined;
  }

  /** Speaks for an agent, which does not hear the ledger's answer. A recorded ticket still reaches the document. */
  async script(agent: AgentName, text: string): Promise<void> {
    const start = this.log.length;
    // A script stands for a model's reply, and is read like one.
    const review = agent === "checker" ? readReview(text, new Set(this.ledger.cases.keys())) : undefined;
    this.room.post(agentMember(agent), text, review && { review: { ...review, version: versionReadIn(text) } });
    await this.room.settle((hearer, { from }) => hearer === agent && from.name === "ledger");
    const { version = 0, cases } = receiptOf(ledgerEventsIn(this.log.slice(start)))?.ticket ?? {};
    if (cases && agent === "baton")
      await this.room.seat("baton").writeDocument(TICKET_DOCUMENT, writeBlock(version, cases));
  }

  private clockAt(step: number): Clock {
    const clock = advance(step === 0 ? undefined : this.room.clock, this.scenario.steps[step]?.at, this.scenario);
    if (typeof clock === "string") throw new Error(clock);
    return clock;
  }
}

/** A `draft` or `review` step, where a trial branches off. */
export interface Branch {
  /** The room just before the request. */
  playback: Playback;
  /** The ledger after this step: for a draft, with the known-correct ticket. */
  truth: Ledger;
  /** The ledger after the known-correct ticket before this one. */
  lastTruth: Ledger | undefined;
  /** The ledger after the first known-correct ticket from this step on, if the scenario has one. */
  nextTruth?: Ledger;
}

/** A scenario as it went with its known-correct tickets. The record calls its log the `story`. */
export interface PlayedScript {
  log: RoomEvent[];
  checkpoints: CheckpointResult[];
  branches: Map<number, Branch>;
}

/** Plays a scenario with its known-correct tickets. Only the ledger answers, so no model is needed. */
export async function playBack(scenario: Scenario): Promise<PlayedScript> {
  const playback = new Playback(scenario);
  const script: PlayedScript = { log: playback.log, checkpoints: [], branches: new Map() };
  let lastTruth: Ledger | undefined;
  for (const [index, step] of scenario.steps.entries()) {
    // No model reviews here, so R9 holds only once the script invites the checker or speaks for it.
    playback.room.hasChecker ||= scriptedAgent(step) === "checker" || inviteeOf(step.say ?? "") === "checker";
    const reminded = await playback.begin(index);
    const start = playback.log.length;
    const said = step.say === undefined || (await playback.say(index, step));
    if (step.draft !== undefined || step.review) {
      const before = new Playback(scenario, playback);
      if (step.draft !== undefined) {
        await playback.request(step.from, "draft");
        await playback.script("baton", step.draft);
      }
      script.branches.set(index, { playback: before, truth: playback.ledger, lastTruth });
    }
    const events = playback.log.slice(start);
    // A person's edit makes a known-correct ticket too.
    const edited = ledgerEventsIn(events).some((event) => "edit" in event);
    if (step.draft !== undefined || edited) {
      lastTruth = playback.ledger;
      for (const branch of script.branches.values()) branch.nextTruth ??= lastTruth;
    }
    const observed = { events, ledger: playback.ledger, clock: playback.room.clock, reminded };
    script.checkpoints.push(...judge(index, step, said ? observed : NO_SUCH_VERSION, ledgerCheckpointsOf(step)));
  }
  return script;
}
