import {
  boolCoreTag,
  constructFromEvents,
  EVENT_ID,
  type Event,
  FAILSAFE_SCHEMA,
  mergeTag,
  nullCoreTag,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
} from "js-yaml";
import { InputError } from "../../agents/errors.js";

const MAX_NESTING = 50;

/** Numbers are read as text, so that the case id 0042 keeps its zeros. */
const schema = FAILSAFE_SCHEMA.withTags(nullCoreTag, boolCoreTag, mergeTag);

export interface PlainYaml {
  value: unknown;
  /** The offset at which each unquoted text ends. */
  plainEnds: number[];
}

const hasDirective = (event: Event): boolean => event.type === EVENT_ID.DOCUMENT && event.directives.length > 0;

/**
 * Reads one well-formed document with no alias or directive, as nearly every file is, in a fraction of the time and
 * memory that `readYaml` takes. Anything else is left to `readYaml`, which forgives more and words the errors.
 */
export function readPlainYaml(text: string, file: string): PlainYaml | undefined {
  try {
    const events = parseEvents(text, { maxDepth: MAX_NESTING });
    const documents = constructFromEvents(events, { source: text, schema, maxAliases: 0 });
    if (documents.length !== 1 || events.some(hasDirective)) return undefined;
    const plainEnds = events.flatMap((event) =>
      event.type === EVENT_ID.SCALAR && event.style === SCALAR_STYLE.PLAIN ? [event.valueEnd] : [],
    );
    return { value: documents[0], plainEnds };
  } catch (error) {
    if (!(error instanceof YAMLException && error.reason.includes("maxDepth"))) return undefined;
    throw new InputError(
      `${file}:${(error.mark?.line ?? 0) + 1}: This is nested over the limit of ${MAX_NESTING} levels. Check the brackets and the indentation.`,
    );
  }
}
