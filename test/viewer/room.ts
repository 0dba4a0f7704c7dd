import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { kill } from "../live/fixtures.js";
import { until } from "../server/fixtures.js";
import { folder, startBaton, zoneAtNoon } from "../support.js";
import { button, eventually, region, textOf } from "./browser.js";

/** A room on the real clock, in a zone where it is about noon, so that no promise crosses midnight. */
export async function room(keys = {}, flags: string[] = [], env = {}) {
  const zone = zoneAtNoon();
  const cwd = folder({
    "team.desk.yaml": JSON.stringify({ zone, people: { Ha: "outgoing", Dung: "incoming" }, ...keys }),
  });
  const start = async (port: string) => {
    const started = startBaton(["room", "team.desk.yaml", "--port", port, "--model", "rules", ...flags], { cwd, env });
    await until(() => started.output.stdout.includes("Ctrl-C"));
    return started;
  };
  const first = await start("0");
  const printed = [...first.output.stdout.matchAll(/^ {2}(.+): (http\S+)/gm)];
  const links = Object.fromEntries(printed.map(([, name, url]) => [name, url]));
  return {
    links,
    cwd,
    child: first.child,
    store: join(cwd, ".baton/baton.db"),
    stop: () => kill(first, cwd),
    restart: () => start(new URL(printed[0][2]).port),
  };
}

export const box = (page: Page) => page.getByRole("textbox");
export const messages = (page: Page) => page.getByRole("list", { name: /^(Messages|Các tin nhắn)$/ });
export const board = (page: Page) => textOf(region(page, "The ledger"));

export async function send(page: Page) {
  await eventually(() => box(page).inputValue()).not.toBe("");
  await box(page).press("Enter");
  await eventually(() => box(page).inputValue()).toBe("");
}

export async function say(page: Page, text: string) {
  await box(page).fill(text);
  await send(page);
}

/** A button only writes the command, which the person then sends. */
export async function press(page: Page, name: string) {
  await button(page, name).click();
  await send(page);
}

/** Whether a person would see its middle, with no scrolling. */
export const inSight = (locator: Locator) =>
  eventually(() =>
    locator.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }),
  );
