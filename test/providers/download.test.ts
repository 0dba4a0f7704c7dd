// The hub here is a mock.
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { modelFile } from "../../agents/providers/local/file.js";
import { folder } from "../support.js";
import { close, listen } from "./fixtures.js";

const DATA = Buffer.concat([Buffer.from("GGUF"), Buffer.alloc(200_000, "weights")]);
const SHA256 = createHash("sha256").update(DATA).digest("hex");
const NAME = "hf:org/tiny-GGUF:Q4_0";

async function hub({ sha256 = SHA256, stallFirst = false } = {}) {
  const ranges: unknown[] = [];
  const { server, origin } = await listen(({ url = "", headers }, response) => {
    const { pathname } = new URL(url, origin);
    if (pathname === "/v2/org/tiny-GGUF/manifests/Q4_0")
      return response.end(JSON.stringify({ ggufFile: { rfilename: "tiny.gguf" } }));
    if (/^\/org\/tiny-GGUF\/resolve\/(main|v2)\/tiny.gguf$/.test(pathname))
      return response.writeHead(302, { location: "/blob", "x-linked-etag": `"${sha256}"` }).end();
    if (pathname.startsWith("/old/"))
      return response.writeHead(307, { location: pathname.replace("old", "org") }).end();
    if (pathname !== "/blob") return response.writeHead(404).end();
    const part = DATA.subarray(Number(/\d+/.exec(headers.range ?? "0")));
    response.writeHead(headers.range ? 206 : 200, { "content-length": part.length });
    if (ranges.push(headers.range) === 1 && stallFirst) response.write(part.subarray(0, 1000));
    else response.end(part);
  });
  onTestFinished(() => close(server));
  return { ranges, origin, env: { HF_ENDPOINT: origin, BATON_LOCAL_MODELS: folder() } };
}

test.each([NAME, "hf:org/tiny-GGUF/tiny.gguf", "hf:org/tiny-GGUF/tiny.gguf#v2"])(
  "%s is downloaded once",
  async (name) => {
    const [{ env, ranges }, onModelProgress] = [await hub(), vi.fn()];
    const file = await modelFile(name, env, { onModelProgress });
    expect([file.sha256, await modelFile(name, env), ranges.length]).toEqual([SHA256, file, 1]);
    expect(onModelProgress).toHaveBeenCalledWith(expect.objectContaining({ step: "download", fraction: 1 }));
  },
);

test("a model that the hub lacks is named", async () => {
  await expect(modelFile("hf:org/tiny-GGUF:Q8_0", (await hub()).env)).rejects.toThrow(
    /Cannot download hf:org.tiny-GGUF:Q8_0.*404/,
  );
});

test("a download goes through the proxy", async () => {
  const [direct, proxy] = [await hub(), await hub()];
  await modelFile(NAME, { ...direct.env, HTTP_PROXY: proxy.origin });
  expect([direct.ranges.length, proxy.ranges.length]).toEqual([0, 1]);
});

test("a download that was interrupted goes on where it stopped", async () => {
  const [{ env, ranges }, stop] = [await hub({ stallFirst: true }), new AbortController()];
  const loading = { signal: stop.signal, onModelProgress: () => void setTimeout(() => stop.abort(), 100) };
  await expect(modelFile(NAME, env, loading)).rejects.toThrow("The same command goes on with the download");
  expect([(await modelFile(NAME, env)).sha256, ranges]).toEqual([SHA256, [undefined, "bytes=1000-"]]);
});

test("with no hash to check it by, an interrupted download begins again", async () => {
  const [{ env, ranges }, stop] = [await hub({ sha256: "", stallFirst: true }), new AbortController()];
  const loading = { signal: stop.signal, onModelProgress: () => void setTimeout(() => stop.abort(), 100) };
  await expect(modelFile(NAME, env, loading)).rejects.toThrow("Interrupted");
  expect([(await modelFile(NAME, env)).sha256, ranges]).toEqual([SHA256, [undefined, undefined]]);
});

test.each([NAME, "hf:old/tiny-GGUF/tiny.gguf"])(
  "%s with another hash than listed is refused, and not kept",
  async (name) => {
    const { env } = await hub({ sha256: "0".repeat(64) });
    await expect(modelFile(name, env)).rejects.toThrow("SHA-256");
    expect(readdirSync(env.BATON_LOCAL_MODELS)).toEqual([]);
  },
);
