import type { ModelRequest } from "../model.js";

/**
 * A vendor compiles each new schema, and limits how fast. So where a schema's lists of answers change from call to call,
 * they go into the question instead, and the schema stays the same.
 */
export function withFixedSchema(request: ModelRequest): ModelRequest {
  const { schema, turns, choicesVary } = request;
  if (!schema || !choicesVary) return request;
  const fields = Object.entries(schema.properties as Record<string, { enum?: unknown[] }>);
  const allowed = fields.flatMap(([name, field]) =>
    field.enum ? [`"${name}" must be one of ${JSON.stringify(field.enum)}.`] : [],
  );
  return {
    ...request,
    schema: { ...schema, properties: Object.fromEntries(fields.map(([name, { enum: _, ...rest }]) => [name, rest])) },
    turns: turns.map((turn, at) =>
      at < turns.length - 1 ? turn : { ...turn, content: [turn.content, ...allowed].join("\n") },
    ),
  };
}
