// Translations and fonts that download when they are needed, and typing with an input method.

import assert from "node:assert/strict";

import { FOLDER, host } from "./server.js";
import { DESKTOP } from "./visit.js";
import { openFirstLevel, visiting } from "./visiting.js";

/** @typedef {import("./visit.js").Visit} Visit */

/** @param {string[]} asked */
const extras = (asked) => asked.flatMap((name) => name.match(/(?<=\/extra\/).*/) ?? []).sort();

/**
 * Has the visit use a host of its own.
 * @param {Visit} visit
 */
async function ownHost(visit) {
  const own = await host(FOLDER);
  visit.site = own.site;
  return own;
}

visiting("English downloads no translation and no font, until a title needs one", DESKTOP, async (visit) => {
  const { asked } = await ownHost(visit);
  await visit.load();
  await openFirstLevel(visit);
  await visit.expectKept();
  assert.deepEqual(extras(asked), []);

  await visit.drop("a.maze", "title: متاهة\n---\nS.H\n");
  await visit.expect(/^متاهة · /);
  await visit.until(async () => extras(asked).length === 3, "a font");
  assert.deepEqual(extras(asked), ["arabic-bold.otf", "arabic-regular.otf", "fonts.json"]);
});

visiting("Chinese shows with no host after one visit", { ...DESKTOP, locale: "zh-CN" }, async (visit) => {
  const { stop } = await ownHost(visit);
  await visit.load();
  await visit.expectKept();
  stop();

  // A letter that the kept pieces lack would be asked for, and its failure is a console error.
  await visit.load();
  assert.equal(await visit.page.locator("html").getAttribute("lang"), "zh-CN");
  await visit.screenshot("chinese-title-offline");
  await visit.press("Enter");
  await visit.expect(/^一步 · Maze Rescue · 4 steps$/);
});

visiting("a link's language overrules the browser's", { ...DESKTOP, locale: "es-MX" }, async (visit) => {
  await visit.load(`${visit.site}?lang=ru`);
  await visit.press("Enter");
  await visit.expect(/^Один шаг · Maze Rescue · 4 steps$/);
  await visit.load();
  await visit.press("Enter");
  await visit.expect(/^Un paso · Maze Rescue · 4 steps$/);
});

visiting("an input method's composition enters only what is chosen", DESKTOP, async (visit) => {
  const { page } = visit;
  const input = await page.context().newCDPSession(page);
  /** @param {string} text */
  const compose = (text) => input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await visit.load();
  await visit.press("e");
  await visit.expect(/· editor ·/);
  await visit.press("d");
  await page.locator("#field:focus").waitFor({ state: "attached" });

  await visit.press("a");
  for (const text of ["m", "mi", "mi gong"]) await compose(text);
  await visit.screenshot("composing");
  await input.send("Input.insertText", { text: "迷宫" });
  // This one is given up, as with Esc.
  for (const text of ["x", ""]) await compose(text);
  await input.send("Input.insertText", { text: "！" });
  await visit.press("b Enter");
  await visit.expect(/^● a迷宫！b · /);
  await page.locator("#game:focus").waitFor();
});
