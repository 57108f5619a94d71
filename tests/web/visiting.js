// What the tests in Chromium share: the site, the browser, and a visit each. SITE names a folder
// other than dist/web.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { FOLDER, serve } from "./server.js";
import { Visit, launch } from "./visit.js";

export const FIRST_LEVEL = /^One Step · .* 4 steps$/;
export const FIRST_SOLUTION = `ArrowDown${" Space".repeat(7)}`;

export const site = await serve(FOLDER);
const browser = await launch();
after(() => browser.close());

/**
 * A test in a fresh profile, which any console error fails.
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(visit: Visit) => Promise<void>} steps
 */
export function visiting(name, device, steps) {
  test(name, async () => {
    const context = await browser.newContext(device);
    const visit = new Visit(await context.newPage(), site);
    try {
      await steps(visit);
      assert.deepEqual(visit.problems, []);
    } finally {
      await visit.screenshot(name.replaceAll(/\W+/g, "-"));
      await context.close();
    }
  });
}

/** @param {Visit} visit */
export async function openFirstLevel(visit) {
  await visit.press("2");
  await visit.expect(/ 0 stars$/);
  await visit.press("Enter");
  await visit.expect(FIRST_LEVEL);
}
