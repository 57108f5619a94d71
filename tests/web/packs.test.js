// Packs and legends on the built site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { DESKTOP } from "./visit.js";
import { visiting } from "./visiting.js";

const LEVEL = "title: Gap\nmode: race\n---\nP.H\nR..\n";
const PINK = [0xff, 0x00, 0xcc];
const HOSTAGE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="#ff00cc"/></svg>`;

/**
 * Makes a pack of one level and its own hostage, and stays at its tab.
 * @param {import("./visit.js").Visit} visit
 */
async function makePack(visit) {
  await visit.load();
  await visit.press("m p c a v e s Enter");
  await visit.expect(/ 0 levels /);
  await visit.press("i");
  await visit.drop("gap.maze", LEVEL);
  await visit.expect(/ 1 level /);
  await visit.page.evaluate((art) => localStorage.setItem("maze-rescue/packs/caves/skin/hostage.svg", art), HOSTAGE);
}

visiting("a skinned pack is zipped, won from empty storage, and kept", DESKTOP, async (visit) => {
  const { page } = visit;
  await makePack(visit);
  const [file] = await Promise.all([page.waitForEvent("download"), visit.press("Control+s")]);
  assert.equal(file.suggestedFilename(), "caves.zip");
  const zip = readFileSync(await file.path());

  await page.evaluate(() => localStorage.clear());
  await visit.load();
  await visit.drop("caves.zip", zip);
  await visit.expect(/ 1 level · 0 stars$/);
  await visit.screenshot("dropped-pack");
  await visit.press("Enter");
  await visit.expect(/^Gap · /);
  await visit.reload();
  await visit.expectColour(PINK, 20, "the pack's hostage");
  await visit.press("ArrowRight ArrowRight");
  await visit.expect(/· won ·/);
  await visit.press("Escape k");
  await visit.until(async () => (await visit.stored("packs")).length === 1, "the kept pack");

  await visit.load();
  await visit.press("m PageDown PageDown PageDown");
  await visit.expect(/ 1 level · 3 stars$/);
  await visit.expectColour(PINK, 20, "the kept pack's hostage");
});

visiting("a pack goes by a link, and a deleted one comes back", DESKTOP, async (visit) => {
  const { page } = visit;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await makePack(visit);
  await visit.press("Control+l");
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await visit.until(async () => (await copied()).includes("#mr1="), "the link on the clipboard");
  const link = await copied();

  await visit.press("Tab ArrowDown Enter");
  await visit.until(async () => (await visit.stored("packs")).length === 0, "the pack gone");
  await visit.press("Control+z");
  await visit.until(async () => (await visit.stored("packs")).length === 3, "the pack back");

  await page.evaluate(() => localStorage.clear());
  await visit.load(link);
  await visit.expect(/ 1 level · 0 stars$/);
  await visit.expectColour(PINK, 20, "the pack's hostage");
});

visiting("a dropped maze in another alphabet is asked about", DESKTOP, async (visit) => {
  await visit.load();
  await visit.drop("odd.txt", "1 0 1 1\n1 0 1 0\n1 1 1 1\n");
  await visit.expect(/· legend$/);
  await visit.screenshot("legend");
  await visit.press("Enter");
  await visit.expect(/· 5 steps$/);
});

visiting("a level is saved only under a name that the list shows", DESKTOP, async (visit) => {
  await visit.load();
  await visit.press("e");
  await visit.expect(/ editor /);
  await visit.press("Control+s");
  for (const name of ["/ m i n e", ". s e c r e t", "o k"]) await visit.press(`Control+a ${name} Enter`);
  await visit.expect(/^Ok · /);
  const keys = await visit.page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".maze")));
  assert.deepEqual(keys, ["maze-rescue/packs/my-levels/ok.maze"]);
});

visiting("a pack's ZIP has the files that its deck names, and no others", DESKTOP, async (visit) => {
  const { page } = visit;
  await makePack(visit);
  const files = { "talk.toml": "[[scene]]\nfile = 'named.dat'", "named.dat": "S.H", "passwords.txt": "bank: swordfish" };
  await page.evaluate((files) => {
    for (const [name, text] of Object.entries(files)) localStorage.setItem(`maze-rescue/packs/caves/${name}`, text);
  }, files);
  const [file] = await Promise.all([page.waitForEvent("download"), visit.press("Control+s")]);
  const zip = readFileSync(await file.path());
  assert.deepEqual(Object.keys(files).map((name) => zip.includes(name)), [true, true, false]);
  await visit.expectWarning();
});

visiting("a daily Detour that is reloaded and finished after midnight counts for its day", DESKTOP, async (visit) => {
  const { page } = visit;
  await page.clock.setSystemTime("2026-12-29T23:55:00Z");
  await visit.load();
  await visit.press("d");
  await visit.expect(/^Detour of 29 Dec 2026 /);
  await page.clock.setSystemTime("2026-12-30T00:01:00Z");
  await visit.reload();
  await visit.expect(/^Detour of 29 Dec 2026 /);
  const keys = { R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft", U: "ArrowUp", "*": "Space" };
  const best = [..."RRRRRRR*UURR*DDDLLL*DL*UUL*DL*"].map((move) => Reflect.get(keys, move));
  await visit.press(best.join(" "));
  const saved = () => page.evaluate(() => JSON.parse(localStorage["maze-rescue/save.json"] ?? "{}").levels);
  await visit.until(async () => Boolean(await saved()), "the result");
  assert.deepEqual(Object.keys((await saved())[":detour-on-the-day"]), ["20816"]);
});
