import type { Source } from "../reading.js";
import { copied } from "./copied.js";
import { discord } from "./discord.js";
import { googleChat } from "./google-chat.js";
import { pasted } from "./pasted.js";
import { recorded } from "./recorded.js";
import { slack } from "./slack.js";
import { table } from "./table.js";
import { teams } from "./teams.js";
import { telegram } from "./telegram.js";

/** Every format that import reads. The first that fits a file reads it, and the last fits any. */
export const SOURCES: readonly Source[] = [
  recorded,
  teams,
  telegram,
  googleChat,
  discord,
  slack,
  table,
  copied,
  pasted,
];
