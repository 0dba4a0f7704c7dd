import { InputError } from "../../../agents/errors.js";

/** The file is of no known source. In a folder of chats that is a warning, while a damaged chat is still an error. */
export class NoChat extends InputError {}
