import { existsSync } from "node:fs";
import { evaluate, resume, reviewIn } from "baton-handover";

/** Asks three times at once, and keeps each finding that two of the answers have. */
async function vote({ question, scene }, ask) {
  const replies = await Promise.all(["first", "second", "third"].map((name) => ask(name, question)));
  const reviews = replies.map((reply) => reviewIn(reply, scene)).filter(({ readable }) => readable);
  if (reviews.length < 2) return { text: "", stop: "unreadable" };
  const same = (a) => (b) => a.case === b.case && a.kind === b.kind;
  const agreed = reviews
    .flatMap(({ findings }) => findings)
    .filter((finding, at, all) => all.findIndex(same(finding)) === at)
    .filter((finding) => reviews.filter(({ findings }) => findings.some(same(finding))).length >= 2);
  return agreed.map((finding) => `- ${finding.case} [${finding.kind}]: ${finding.why}`).join("\n") || "No findings";
}

const [checker, scenarios, out] = process.argv.slice(2);
const options = { checker, checkerStrategy: vote };
const run = existsSync(out)
  ? resume(out, options)
  : evaluate({ ...options, paths: [scenarios], tracks: ["detection"], out });
console.log((await run).metrics["detection.exact"]);
