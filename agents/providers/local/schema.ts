import { z } from "zod";
import { InputError } from "../../errors.js";
import { Grammar, type Rule } from "./grammar.js";

/** llama.cpp refuses a much longer counted repetition. A lower maximum still gives a valid reply. */
const MAX_COUNT = 1000;
const MAX_DIGITS = 15;

const Type = z.enum(["object", "array", "string", "integer", "number", "boolean", "null"]);
const least = z.int().min(0).max(MAX_COUNT).default(0);
const most = z.int().min(0).optional();

/** It is strict, so that a keyword which would not be enforced is refused. */
const Schema = z.strictObject({
  type: z.union([Type, z.array(Type).min(1)]).optional(),
  enum: z.array(z.json()).min(1).optional(),
  const: z.json().optional(),
  anyOf: z.array(z.unknown()).min(1).optional(),
  oneOf: z.array(z.unknown()).min(1).optional(),
  properties: z.record(z.string(), z.unknown()).default({}),
  items: z.unknown().optional(),
  minItems: least,
  maxItems: most,
  minLength: least,
  maxLength: most,
  minimum: z.number().default(-Infinity),
  maximum: z.number().default(Infinity),
  // Every property is written, and no other, so these two always hold.
  required: z.unknown().optional(),
  additionalProperties: z.unknown().optional(),
  $schema: z.unknown().optional(),
  title: z.unknown().optional(),
  description: z.unknown().optional(),
  default: z.unknown().optional(),
  examples: z.unknown().optional(),
});
type Schema = z.infer<typeof Schema>;

const refuse = (why: string): never => {
  throw new InputError(`A local: model cannot be held to this schema. ${why}.`);
};

const among = (values: unknown[]): Rule[] => [{ oneOf: values.map((value) => [JSON.stringify(value)]) }];
const optional = (rules: Rule[]): Rule => ({ repeat: rules, min: 0, max: 1 });
const times = (repeat: Rule[], min: number, max: number | undefined): Rule => ({
  repeat,
  min,
  max: max === undefined ? Infinity : Math.min(max, MAX_COUNT),
});

const DIGIT: Rule = { chars: "[0-9]" };
/** It lists what is allowed, because llama.cpp would count bytes that are no Unicode character among "all others". */
const UNESCAPED = "[ !#-\\[\\]-\ud7ff\ue000-\u{10ffff}]";
const CHARACTER: Rule = {
  oneOf: [[{ chars: UNESCAPED }], ["\\", { chars: String.raw`["\\/bfnrt]` }]],
};

function numberRules(whole: boolean, { minimum, maximum }: Schema): Rule[] {
  const [low, high] = [Math.ceil(minimum), Math.floor(maximum)];
  if (whole && low <= high && high - low <= MAX_COUNT) {
    return among(Array.from({ length: high - low + 1 }, (_, index) => low + index));
  }
  if (maximum < 10 ** MAX_DIGITS || (minimum !== 0 && minimum > -(10 ** MAX_DIGITS))) {
    refuse(`Its only bounds for a number are a minimum of 0, or a range of up to ${MAX_COUNT} integers`);
  }
  return [
    minimum === 0 ? "" : optional(["-"]),
    { oneOf: [["0"], [{ chars: "[1-9]" }, times([DIGIT], 0, MAX_DIGITS - 1)]] },
    whole ? "" : optional([".", times([DIGIT], 1, MAX_DIGITS)]),
  ];
}

function typeRules(type: z.infer<typeof Type>, schema: Schema): Rule[] {
  switch (type) {
    case "object": {
      const fields = Object.entries(schema.properties).flatMap(([key, value], index) => [
        `${index > 0 ? "," : ""}${JSON.stringify(key)}:`,
        ...rulesOf(value),
      ]);
      return ["{", ...fields, "}"];
    }
    case "array": {
      const { minItems, maxItems } = schema;
      if (maxItems === 0) return ["[]"];
      const item = rulesOf(schema.items ?? {});
      const items = [...item, times([",", ...item], Math.max(0, minItems - 1), maxItems && maxItems - 1)];
      return ["[", ...(minItems > 0 ? items : [optional(items)]), "]"];
    }
    case "string":
      return ['"', times([CHARACTER], schema.minLength, schema.maxLength), '"'];
    case "boolean":
      return among([true, false]);
    case "null":
      return ["null"];
    default:
      return numberRules(type === "integer", schema);
  }
}

function rulesOf(source: unknown): Rule[] {
  const { data: schema, error } = Schema.safeParse(source);
  if (!schema) return refuse(error.issues.map(({ path, message }) => [...path, message].join(": ")).join("; "));
  if (schema.const !== undefined) return among([schema.const]);
  if (schema.enum) return among(schema.enum);
  const choices =
    (schema.anyOf ?? schema.oneOf)?.map(rulesOf) ?? [schema.type ?? []].flat().map((type) => typeRules(type, schema));
  return choices.length > 0 ? [{ oneOf: choices }] : refuse("Each value needs a type, enum, const or anyOf");
}

/** The replies that fit a JSON Schema, with no space between values and with properties in the schema's order. */
export const grammarOf = (schema: unknown): Grammar => Grammar.of(rulesOf(schema));
