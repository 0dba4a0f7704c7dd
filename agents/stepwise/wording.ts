import { type Language, quoted } from "../../ledger/index.js";
import type { SceneMessage } from "../scene.js";

const en = {
  differs: "the chat says {0}, but the ticket says {1}",
  plan: "the customer expects {0}, but its holder plans {1}",
  closed: "the chat says that it is done, but the ticket lists it",
  missing: "it is open in the chat, but not on the ticket",
  invented: "nobody raised it as a case in the chat",
  barred: '{0} holds it, but the rule is "{1}"',
  nobody: "nobody",
  update: "update",
  loose: 'Not on the ticket, because it has no case id: "{0}" ({1}).',
  unreal: "Left out, because I read it as no case: {0} ({1}).",
  isClosed: "{0} is closed ({1}).",
  isOpen: "{0}: promised {1}; waiting on {2}; taken by {3} ({4}).",
  nothing: "nothing",
  noCase: "No case is open.",
  noted: "Noted. The ticket stays as it is.",
};

const vi: typeof en = {
  differs: "trao đổi chốt {0}, nhưng phiếu ghi {1}",
  plan: "khách cần {0}, nhưng người giữ định {1}",
  closed: "trao đổi cho biết đã xong, nhưng phiếu vẫn ghi",
  missing: "còn mở trong trao đổi, nhưng phiếu không ghi",
  invented: "không ai nêu case này trong trao đổi",
  barred: '{0} đang giữ, nhưng quy định là "{1}"',
  nobody: "không ai",
  update: "cập nhật",
  loose: 'Chưa ghi vào phiếu vì không có mã case: "{0}" ({1}).',
  unreal: "Không ghi vào phiếu vì tôi hiểu đây không phải case: {0} ({1}).",
  isClosed: "{0} đã đóng ({1}).",
  isOpen: "{0}: đã hẹn {1}; đang chờ {2}; người nhận: {3} ({4}).",
  nothing: "chưa có",
  noCase: "Không có case nào đang mở.",
  noted: "Đã ghi nhận. Phiếu giữ nguyên.",
};

export type Wording = keyof typeof en;

/** What the agents say in the room. The values may be users' text, so none can mention an agent or start a ticket. */
export function say(language: Language, name: Wording, ...values: string[]): string {
  return { en, vi }[language][name].replace(/\{(\d)\}/g, (_, index) =>
    quoted(values[index] ?? "-", 200)
      .replaceAll("|", "/")
      .replaceAll("[", "("),
  );
}

export const cite = ({ number, from, time }: SceneMessage): string =>
  number ? `msg#${number}` : quoted(`${from} ${time}`);
