import { type AddressRules, hopsAfter, route } from "../../agents/policy.js";
import type { AgentName, Message, Room, RoomDocument } from "../../agents/room.js";
import type { Sender } from "../../ledger/index.js";
import { agentMember, type RoomEvent } from "../record/room-events.js";
import type { Desk } from "../scenario/schema.js";

/** What a room holds, as its events have left it. A rehearsal's room and a live one both keep theirs in this. */
export class RoomState {
  members: readonly Sender[];
  private documents: readonly RoomDocument[];
  private messages: Message[] = [];
  private hops = 0;

  constructor(private readonly desk: Desk) {
    const people = Object.entries(desk.people);
    this.members = people.map(([name, role]) => ({ id: `person:${name}`, name, kind: "human", role }));
    this.documents = Object.entries(desk.documents).map(([name, content]) => ({ name, content }));
  }

  copy(): RoomState {
    const { members, documents, messages } = this;
    return Object.assign(new RoomState(this.desk), { members, documents, messages: [...messages] });
  }

  get messageCount(): number {
    return this.messages.length;
  }

  member(name: string): Sender | undefined {
    return this.members.find((member) => member.name === name);
  }

  apply(event: RoomEvent): void {
    if (event.type === "message") {
      this.messages.push(event.message);
      this.hops = hopsAfter(this.hops, event.message.from, event.to ?? []);
    } else if (event.type === "joined") this.members = [...this.members, event.member];
    else if (event.type === "document") {
      const { name, content, by } = event;
      this.documents = [
        ...this.documents.filter((document) => document.name !== name),
        { name, content, creator: by.id },
      ];
    }
  }

  /** The event of posting a message, and then one for each of its mentions that the rules block. */
  posting(message: Message, mentioned: readonly AgentName[], rules: AddressRules): RoomEvent[] {
    const { from } = message;
    const present = mentioned.filter((agent) => this.member(agent));
    const { to, blocked } = route(from, present, this.hops, rules);
    return [
      { type: "message", message, to: to.length > 0 ? to : undefined },
      ...blocked.map((mention): RoomEvent => ({ type: "blocked", from, ...mention })),
    ];
  }

  /** The event of writing a document. Throws when another member created it. */
  writing(by: Sender, name: string, content: string): RoomEvent {
    const existing = this.documents.find((document) => document.name === name);
    if (existing && existing.creator !== by.id) throw new Error(`Only its creator may edit "${name}".`);
    return { type: "document", by, name, content };
  }

  /** The part of an agent's place in the room that only reads. */
  reader(): Pick<Room, "language" | "vocabulary" | "safeguards" | "staff" | "idOf" | "read"> {
    const { desk } = this;
    return {
      language: desk.language,
      vocabulary: desk,
      safeguards: desk.safeguards,
      staff: this.members.map(({ id }) => id),
      idOf: (name) => agentMember(name).id,
      read: async () => ({
        instructions: desk.instructions,
        documents: this.documents,
        members: this.members,
        messages: [...this.messages],
      }),
    };
  }
}
