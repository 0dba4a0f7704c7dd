import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { DRAFT } from "./scenarios.js";

// A mock of Chat Completions. The first part of the path is its latency, and /keep saves the bodies that it gets.
const [, , bodiesFile = ""] = process.argv;
const kept: string[] = [];
/** No two drafts are alike, so no cache could spare Baton the reading of one. */
let drafts = 0;

const server = createServer(async (request, response) => {
  const body = await text(request);
  const [, mode] = String(request.url).split("/");
  if (mode === "keep" && kept.push(body)) writeFileSync(bodiesFile, `[${kept.join(",")}]`);
  const content = body.includes("You are @checker") ? "No findings" : `${DRAFT}, msg#${++drafts}`;
  const answer = (): void => {
    response.setHeader("content-type", "application/json");
    const choices = [{ message: { role: "assistant", content }, finish_reason: "stop" }];
    response.end(JSON.stringify({ choices, usage: { prompt_tokens: 800, completion_tokens: 60 } }));
  };
  if (Number(mode) > 0) setTimeout(answer, Number(mode));
  else answer();
});
server.listen(0, "127.0.0.1", () => process.send?.(server.address()));
process.on("disconnect", () => process.exit());
