import type { Page } from "playwright-core";
import { region, textOf } from "../viewer/browser.js";

/** The page as someone with no mouse uses it. */
export const keyboardOf = (page: Page) => ({
  press: async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  },
  type: (text: string) => page.keyboard.type(text),
  shows: (pattern: RegExp) => textOf(region(page, "Label")).toMatch(pattern),
});
