// A talk in real Chromium: how a deck arrives, the presenter's view, a phone, and a frame.

import assert from "node:assert/strict";

import { DESKTOP, PHONE } from "./visit.js";
import { visiting } from "./visiting.js";

const MARKUP = `<img src=x onerror="alert(1)"></text><b>`;
const DECK = `
[[scene]]
title = '${MARKUP}'
text = '${MARKUP}'
notes = '${MARKUP}'
[[scene]]
title = "Maze"
maze = "S.H"
algorithms = ["bfs"]
speed = 1000
qr = true
`;

visiting("a dropped deck has a presenter's view, where its markup stays text", DESKTOP, async (visit) => {
  const { page } = visit;
  await visit.load();
  await visit.drop("mine.toml", DECK);
  await visit.expect(/ 1\.1\/2 /);
  const [view] = await Promise.all([page.waitForEvent("popup"), visit.press("F2")]);
  view.on("pageerror", (error) => visit.problems.push(String(error)));
  /** @type {(id: string, text: string) => Promise<void>} */
  const shows = (id, text) => visit.until(async () => (await view.locator(id).textContent()) === text, text);
  await shows("#notes", MARKUP);
  await shows("#heading", `1.1  ${MARKUP}`);
  const drawn = () => view.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0));
  await visit.until(drawn, "both slides");
  for (const tab of [page, view]) assert.equal(await tab.locator("b, img[src=x]").count(), 0);

  await view.keyboard.press("PageDown");
  await visit.expect(/ 2\.1\/2 /);
  await visit.reload();
  await visit.expect(/ 2\.1\/2 /);
  await visit.press("PageDown");
  await shows("#heading", "2.2  Maze");
  await view.locator("#scenes button").first().click();
  await visit.expect(/ 1\.1\/2 /);
  await Promise.all([view.waitForEvent("close"), visit.press("F2")]);
});

visiting("Back leaves a talk, and Forward returns to its place", DESKTOP, async (visit) => {
  const { page } = visit;
  await visit.load();
  const title = await page.title();
  await visit.drop("mine.toml", DECK);
  await visit.expect(/ 1\.1\/2 /);
  await visit.press("PageDown");
  await visit.expect(/ 2\.1\/2 /);
  await page.goBack();
  await visit.until(async () => (await page.title()) === title, "the title screen");
  await page.goForward();
  await visit.expect(/ 2\.1\/2 /);
});

visiting("a dropped graph is compared, and a reload keeps it", DESKTOP, async (visit) => {
  await visit.load();
  await visit.drop("roads.dot", "graph { a -- b -- c; c [role=goal] }");
  await visit.expect(/^Roads/);
  await visit.press("End");
  await visit.expect(/ 2 steps/);
  await visit.screenshot("graph");
  await visit.reload();
  await visit.expect(/ 2 steps/);
});

visiting("a pasted deck turns its pages by swipes, which paint nothing", PHONE, async (visit) => {
  await visit.load();
  await visit.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, DECK);
  await visit.expect(/ 1\.1\/2 /);
  for (const title of [/ 2\.1\/2 · 2 steps$/, / 2\.2\/2 · 2 steps$/]) {
    await visit.swipe([340, 430], [195, 430], [50, 430]);
    await visit.expect(title);
  }
  await visit.swipe([50, 430], [195, 430], [340, 430]);
  await visit.expect(/ 2\.1\/2 · 2 steps$/);
});

visiting("a comparison in a frame leaves its host's focus and history alone", DESKTOP, async (visit) => {
  const { page } = visit;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit.load();
  await visit.press("c Home ArrowRight Tab ArrowRight ArrowRight");
  await visit.expect(/ step 1 /);
  await visit.press("Enter");
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await visit.until(async () => (await copied()).startsWith("<iframe"), "a frame on the clipboard");

  const body = `<!doctype html><link rel="icon" href="data:,"><input autofocus>${await copied()}`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${visit.site}host.html`);
  const entries = await page.evaluate(() => history.length);
  await visit.until(async () => / step 1 /.test((await page.frames()[1]?.title()) ?? ""), "the comparison");
  assert.deepEqual(await page.evaluate(() => [history.length, document.activeElement?.tagName]), [entries, "INPUT"]);
});
