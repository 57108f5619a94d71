// The game as a web page: its history, address, reloads, tabs and storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { DESKTOP } from "./visit.js";
import { FIRST_LEVEL, FIRST_SOLUTION, openFirstLevel, site, visiting } from "./visiting.js";

const TITLE = /^Maze Rescue$/;
const CODE = readFileSync(new URL("../released/f1d5d06/level.code", import.meta.url), "utf8").trim();

/**
 * Waits until the history has an entry for each screen, and one for a dialog.
 * @param {import("./visit.js").Visit} visit
 * @param {number} depth
 */
function expectDepth(visit, depth) {
  const now = () => visit.page.evaluate(() => history.state?.depth);
  return visit.until(async () => (await now()) === depth, `the history at ${depth}`);
}

visiting("Back goes back a screen, before a reload and after", DESKTOP, async (visit) => {
  const { page } = visit;
  await visit.load();
  await openFirstLevel(visit);
  await visit.press("ArrowDown");
  await visit.expect(/ 8 steps$/);
  await visit.reload();
  await visit.expect(/^One Step · .* 8 steps$/);
  await visit.press("z");
  await visit.expect(FIRST_LEVEL);

  await page.goBack();
  await visit.expect(/^Campaign/);
  await page.evaluate(() => history.forward());
  await visit.press("Enter");
  await visit.expect(FIRST_LEVEL);
  await visit.press("Escape Escape");
  await visit.expect(TITLE);
  await expectDepth(visit, 0);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

visiting("Back closes a dialog before it leaves the screen", DESKTOP, async (visit) => {
  const back = async () => {
    await visit.page.goBack();
    // The game answers in its next frame, and the title does not show that a dialog has closed.
    for (let frame = 0; frame < 5; frame++) await visit.page.evaluate(() => new Promise(requestAnimationFrame));
  };
  await visit.load();
  await visit.press("n");
  await expectDepth(visit, 1);
  await back();
  await visit.press("n 1");
  await visit.expect(/^Easy 1 · /);
  await visit.press("Tab");
  await expectDepth(visit, 2);
  await back();
  await visit.expect(/^Easy 1 · /);
  await back();
  await visit.expect(TITLE);
});

visiting("Back asks about unsaved work, and a reload keeps it", DESKTOP, async (visit) => {
  await visit.load();
  await visit.press("e d a Enter");
  await visit.expect(/^● a · /);
  await visit.reload();
  await visit.expect(/^● a · /);
  await visit.page.goBack();
  await expectDepth(visit, 2);
  await visit.screenshot("back-asks");
  assert.equal((await visit.stored("drafts")).length, 1);
  await visit.press("ArrowRight Enter");
  await visit.expect(TITLE);
  assert.deepEqual(await visit.stored("drafts"), []);
});

visiting("the address has a link only while that is on the screen", DESKTOP, async (visit) => {
  const { page } = visit;
  await visit.load(`${site}#${CODE}`);
  await visit.expect(/^Fixture é · /);
  await expectDepth(visit, 1);
  assert.equal(page.url(), `${site}#${CODE}`);
  await visit.press("e h");
  await visit.expect(/^● Fixture é · /);
  assert.equal(page.url(), site);
  await visit.reload();
  await visit.expect(/^● Fixture é · .* editor/);
  await visit.press("z Escape Escape");
  await visit.expect(TITLE);
  await expectDepth(visit, 0);
  await visit.reload();
  assert.deepEqual([page.url(), await page.title()], [site, "Maze Rescue"]);

  await page.goto(`${site}#${CODE}`);
  await visit.expect(/^Fixture é · /);
  await page.goBack();
  await visit.expect(TITLE);
});

visiting("two tabs keep a draft each, and a closed one's is recovered", DESKTOP, async (visit) => {
  await visit.load();
  const second = await visit.secondTab();
  await second.press("e d b Enter");
  await second.expect(/^● b · /);
  await visit.until(async () => (await visit.stored("drafts")).length === 1, "a draft");
  await visit.page.bringToFront();
  await visit.press("e");
  await visit.expect(/^Untitled · /);
  await visit.press("d a Enter");
  const titles = async () => (await visit.stored("drafts")).map((it) => it.match(/title: (.)/)?.[1]);
  await visit.until(async () => (await titles()).join() === "b,a", "both drafts");

  await second.page.close();
  await visit.press("Escape ArrowRight Enter");
  await visit.expect(TITLE);
  await visit.load();
  await visit.press("e");
  await visit.expect(/^● b · /);
});

visiting("a backup restores wins and levels to cleared storage", DESKTOP, async (visit) => {
  const { page } = visit;
  await page.addInitScript(() => {
    if (!isSecureContext) return;
    navigator.storage.persist = async () => Boolean((document.body.dataset.persists = "yes"));
  });
  await visit.load();
  await openFirstLevel(visit);
  assert.equal(await page.locator("[data-persists]").count(), 0);
  await visit.press(FIRST_SOLUTION);
  await visit.expect(/· won ·/);
  assert.equal(await page.locator("[data-persists]").count(), 1);
  await visit.press("Escape Escape e Control+s Enter Escape");
  await visit.expect(TITLE);
  const toExport = `p ${"ArrowDown ".repeat(7)}ArrowUp ArrowLeft Enter`;
  const [file] = await Promise.all([page.waitForEvent("download"), visit.press(toExport)]);
  await visit.screenshot("exported");

  await page.evaluate(() => localStorage.clear());
  await visit.load();
  await visit.drop(file.suggestedFilename(), readFileSync(await file.path(), "utf8"));
  await visit.until(async () => (await visit.stored("my-levels")).length === 1, "the level");
  await visit.press("2");
  await visit.expect(/ 3 stars$/);
});

visiting("a saved level is listed, renamed and deleted", DESKTOP, async (visit) => {
  await visit.load();
  await visit.press("m n Control+s Enter Escape PageDown PageDown PageDown");
  await visit.expect(/^Mazes · .* 1 level · /);
  // To the name that it has, and then to another.
  await visit.press("ArrowDown Enter Enter ArrowDown Enter b Enter");
  const names = () => visit.page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(".maze")));
  await visit.until(async () => (await names()).join() === "maze-rescue/packs/my-levels/levelb.maze", "the name");
  await visit.screenshot("own-level");
  await visit.press("ArrowDown ArrowRight ArrowRight Enter");
  await visit.until(async () => (await visit.stored("my-levels")).length === 0, "it go");
});

visiting("the page's files have a hash in their names", { ...DESKTOP, serviceWorkers: "block" }, async (visit) => {
  /** @type {string[]} */
  const files = [];
  visit.page.on("request", (request) => files.push(request.url().slice(site.length)));
  await visit.load();
  assert(files.some((file) => file.endsWith(".wasm.xz")));
  assert.deepEqual(files.filter((file) => !/^app-[0-9a-f]{12}\//.test(file)), [""]);

  await visit.page.route("**/main.js", (route) => route.fulfill({ status: 404 }));
  await visit.page.reload();
  await visit.page.getByRole("link", { name: "Reload" }).waitFor();
  visit.problems.length = 0;
});
