// A plain reply of each API as the server-sent events of its stream.

export const named = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
export const unnamed = (data) => `data: ${JSON.stringify(data)}\n\n`;
const halves = (text) => [text.slice(0, 2), text.slice(2)];

const messageEvents = ({ content, stop_reason, usage }) =>
  [
    {
      type: "message_start",
      message: { content: [], usage: usage?.input_tokens ? { ...usage, output_tokens: 0 } : usage },
    },
    { type: "ping" },
    ...content.flatMap(({ type, text }, index) => [
      { type: "content_block_start", index, content_block: { type, text: type === "text" ? "" : undefined } },
      ...halves(text ?? "").map((part) => ({
        type: "content_block_delta",
        index,
        delta: { type: `${type}_delta`, text: part },
      })),
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason },
      usage: { input_tokens: null, output_tokens: usage?.output_tokens },
    },
    { type: "message_stop" },
  ].map(named);

const chatEvents = ({ choices: [{ message, finish_reason }], usage }) => [
  ...halves(message.content ?? "").map((content) =>
    unnamed({ choices: [{ delta: { content }, finish_reason: null }] }),
  ),
  unnamed({ choices: [{ delta: { refusal: message.refusal }, finish_reason: null }] }),
  `${unnamed({ choices: [{ delta: {}, finish_reason }] })}${unnamed({ choices: [], usage })}data: [DONE]\n\n`,
];

const responseEvents = (response) =>
  [
    { type: "response.created", response: { ...response, status: "in_progress", output: [], usage: null } },
    { type: "response.output_text.delta", delta: "Hel" },
    { type: `response.${response.status}`, response },
  ].map(named);

/** Nothing for a body that no stream could carry. */
export function eventsFor(path: string, body): string[] | undefined {
  if (path.endsWith("/messages") && body.content) return messageEvents(body);
  if (path.endsWith("/completions") && body.choices) return chatEvents(body);
  if (path.endsWith("/responses") && body.output) return responseEvents(body);
  if (!body.error) return undefined;
  if (path.endsWith("/completions")) return [unnamed(body)];
  return [
    named(
      path.endsWith("/messages")
        ? { type: "error", ...body }
        : { ...Object(body.error), type: "error", error: body.error },
    ),
  ];
}
