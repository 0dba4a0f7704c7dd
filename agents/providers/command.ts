import { execFile } from "node:child_process";
import { parseArgsStringToArgv } from "string-argv";
import { InputError, type Model, type ModelRequest, Outage } from "../model.js";

const MAX_REPLY_BYTES = 4 * 1024 * 1024;

function promptOf({ system, turns, schema }: ModelRequest): string {
  return [
    system,
    ...(schema ? [`# Reply format\nOne JSON object and nothing else, to this schema:\n${JSON.stringify(schema)}`] : []),
    ...turns.map(({ role, content }) => (role === "assistant" ? `# Your reply\n${content}` : content)),
  ].join("\n\n");
}

/** A program that reads the prompt on stdin and writes its reply on stdout. No shell is involved. */
export function command(line: string): Model {
  const [program = "", ...args] = parseArgsStringToArgv(line);
  return (request, signal) =>
    new Promise((resolve, reject) => {
      const options = { signal, maxBuffer: MAX_REPLY_BYTES };
      const child = execFile(program, args, options, (error, stdout, stderr) => {
        // A program that ignores the polite signal must not keep the run alive.
        if (signal.aborted) child.kill("SIGKILL");
        if (!error) resolve({ text: stdout, stop: "end", stopReason: "exit 0" });
        else if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") {
          resolve({ text: "", stop: "cut_off", stopReason: `over ${MAX_REPLY_BYTES} bytes` });
        } else if (error.code === "ENOENT" || error.code === "EACCES") {
          reject(new InputError(`Cannot run "${program}" (${error.code}). Check its path, and that it is executable.`));
        } else {
          reject(
            new Outage(`"${program}" ended with ${error.signal ?? `status ${error.code}`}. ${stderr || stdout}`.trim()),
          );
        }
      });
      // A program may end without reading. Its exit status tells the rest.
      child.stdin?.on("error", () => {});
      child.stdin?.end(`${promptOf(request)}\n`);
    });
}
