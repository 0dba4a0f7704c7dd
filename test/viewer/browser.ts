import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { test as anyTest, expect, onTestFinished } from "vitest";
import { serve } from "../server/fixtures.js";

const PATIENCE_MS = 12_000;

// The headless shell comes first, since it takes about half the CPU of the full browser.
const executablePath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name)))
  .find((file) => existsSync(file));
if (!executablePath) process.stderr.write("Skipping the viewer's tests: install chromium to run them.\n");

export const test = anyTest.skipIf(!executablePath);

/** One for each worker. Playwright ends it with the worker. */
let launched: Promise<Browser> | undefined;

/** Text that would end the embedded data, run and fetch, were it ever read as HTML. */
export const MARKUP = `</script><!--<script><img src="x.png" onerror="alert(1)"><blink>hi</blink> &amp;`;

/**
 * Opens an address in a session of its own. The test fails if the page throws, breaks its policy, makes an element
 * of `MARKUP`, or asks for anything but its own file or its own server.
 */
export async function visit(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  launched ??= chromium.launch({ executablePath });
  const context = await (await launched).newContext({ locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const faults: string[] = [];
  const own = (asked: string) =>
    url.startsWith("file:") ? asked === url.split("#")[0] : new URL(asked).origin === new URL(url).origin;
  page.on("request", (request) => void (own(request.url()) || faults.push(`asked for ${request.url()}`)));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => void (/Content.Security.Policy/i.test(line.text()) && faults.push(line.text())));
  await page.exposeFunction("fault", (what: string) => faults.push(what));
  await page.addInitScript(`new MutationObserver(() => document.querySelector("img, blink") && fault("markup"))
    .observe(document, { childList: true, subtree: true })`);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** The two ways to the run in the folder `id`, below `root`. */
export const WAYS = [
  { way: "a file", addressOf: async (root: string, id: string) => pathToFileURL(join(root, id, "report.html")).href },
  { way: "the server", addressOf: async (root: string, id: string) => `${await serve([root])}/#run=${id}` },
];

export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: PATIENCE_MS });

export const textOf = (locator: Locator) =>
  eventually(async () => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " ").trim());

export const region = (page: Page, name: string | RegExp) => page.getByRole("region", { name, exact: true });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const link = (page: Page | Locator, name: string | RegExp) => page.getByRole("link", { name, exact: true });

/** The pixels by which the page is wider than its window. */
export const overflowOf = (page: Page) => page.evaluate<number>("document.documentElement.scrollWidth - innerWidth");
export const PHONE = { width: 360, height: 740 };
