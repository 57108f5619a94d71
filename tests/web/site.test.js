// The built site in real Chromium: playing, files and failures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { DESKTOP, PHONE, Visit, launch } from "./visit.js";
import { FIRST_LEVEL, FIRST_SOLUTION, openFirstLevel, site, visiting } from "./visiting.js";

const MARKUP = `<img src=x onerror="alert(1)"> &amp; <b>`;

visiting("a win outlives a reload", DESKTOP, async (visit) => {
  await visit.load();
  assert.equal(await visit.page.locator("progress").getAttribute("value"), "1");
  await openFirstLevel(visit);
  await visit.press(FIRST_SOLUTION);
  await visit.expect(/· won ·/);
  await visit.load();
  await visit.press("2");
  await visit.expect(/ 3 stars$/);
});

visiting("a file in UTF-16 is read", DESKTOP, async (visit) => {
  await visit.load();
  await visit.drop("mine.maze", Buffer.from("\ufefftitle: Höhle\r\n---\r\nS#H\r\n...\r\n", "utf16le"));
  await visit.expect(/^Höhle · Maze Rescue · 4 steps$/);
});

visiting("a dropped level is shared by link, and its title stays text", DESKTOP, async (visit) => {
  const { page } = visit;
  const title = `${MARKUP} · Maze Rescue · 4 steps`;
  const expectLevel = () => visit.until(async () => (await page.title()) === title, title);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit.load();
  await visit.drop("mine.maze", `title: ${MARKUP}\n---\nS#H\n...\n`);
  await expectLevel();
  await visit.press("Control+l");
  await page.waitForURL(/#./);
  const link = page.url();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await visit.until(async () => (await copied()) === link, "the link on the clipboard");

  await visit.load(link);
  await expectLevel();
  assert.equal(await page.locator("b, img[src=x]").count(), 0);

  await visit.press("Escape");
  await visit.expect(/^Maze Rescue$/);
  await page.goto(link.slice(0, -8));
  await visit.expectWarning();
  await visit.screenshot("cut-off-link");
  assert.equal(await page.title(), "Maze Rescue");

  await visit.press("Control+v");
  await expectLevel();
});

visiting("a picked file is edited and downloaded", DESKTOP, async (visit) => {
  const { page } = visit;
  // Listening takes effect only after a round trip to the browser, so it starts well before the key.
  const chooser = page.waitForEvent("filechooser");
  await visit.load();
  await visit.press("o");
  const buffer = Buffer.from("0,1,2\r\n0,0,0\r\n");
  await (await chooser).setFiles({ name: "grid.csv", mimeType: "text/csv", buffer });
  // `0,1,2` may be a heading, so the sheet asks. Its first reading takes the line as a row.
  await visit.expect(/· legend$/);
  await visit.screenshot("heading-or-row");
  await visit.press("Enter");
  await visit.expect(/^Grid · .* 4 steps$/);
  await visit.press("e");
  await visit.expect(/editor · 4 steps$/);
  const [file] = await Promise.all([page.waitForEvent("download"), visit.press("h Control+d")]);
  assert.match(file.suggestedFilename(), /\.maze$/);
  assert.match(readFileSync(await file.path(), "utf8"), /^H#S\n\.\.\.\n/m);
});

visiting("a title is corrected in its middle", DESKTOP, async (visit) => {
  await visit.load();
  await visit.press("e d o l d Space d x o r ArrowLeft ArrowLeft Backspace o Home H End s");
  await visit.expect(/^● Hold doors · /);
});

visiting("a tap on a field has the browser ask for its text", PHONE, async (visit) => {
  visit.page.on("dialog", (prompt) => void prompt.accept(`${prompt.message()} by thumb`));
  await visit.load();
  await visit.press("e d a");
  await visit.expect(/^● a · /);
  await visit.tap([195, 262]);
  await visit.expect(/^● Title by thumb · /);
});

visiting("a phone plays by swipes, taps and buttons", PHONE, async (visit) => {
  /** @type {Record<string, import("./visit.js").Point>} */
  const at = { wait: [45, 810], undo: [120, 810], belowPlayer: [195, 560] };
  await visit.load();
  await openFirstLevel(visit);
  await visit.swipe([100, 400], [102, 440], [104, 500]);
  await visit.expect(/ 8 steps$/);
  await visit.tap(at.undo);
  await visit.expect(FIRST_LEVEL);
  await visit.tap(at.belowPlayer);
  await visit.expect(/ 8 steps$/);
  for (let turn = 0; turn < 7; turn++) await visit.tap(at.wait);
  await visit.expect(/· won ·/);
});

visiting("blocked storage is reported, and play goes on", DESKTOP, async (visit) => {
  await visit.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await visit.load();
  await visit.expectWarning();
  await openFirstLevel(visit);
  await visit.press(FIRST_SOLUTION);
  await visit.expect(/· won ·/);
});

visiting("full storage is reported", DESKTOP, async (visit) => {
  await visit.load();
  await visit.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await openFirstLevel(visit);
  await visit.press(FIRST_SOLUTION);
  await visit.expectWarning();
});

visiting("lost graphics are explained", PHONE, async (visit) => {
  await visit.load();
  await visit.page.evaluate(() => {
    const context = document.querySelector("canvas")?.getContext("webgl2");
    context?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await visit.page.getByRole("button", { name: "Reload" }).waitFor();
  assert.match(await visit.page.getByRole("status").innerText(), /graphics/);
  visit.problems.length = 0;
});

visiting("a failed download is explained", PHONE, async (visit) => {
  await visit.page.route("**/*.wasm.xz", (route) => route.abort());
  await visit.load();
  assert.match(await visit.page.getByRole("status").innerText(), /could not be downloaded/);
  visit.problems.length = 0;
});

visiting("a download that is cut short is explained", PHONE, async (visit) => {
  await visit.page.route("**/*.wasm.xz", async (route) => {
    await route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 100_000) });
  });
  await visit.load();
  assert.match(await visit.page.getByRole("status").innerText(), /could not be downloaded/);
  visit.problems.length = 0;
});

visiting("the title's picture shows while the game downloads", DESKTOP, async (visit) => {
  await visit.page.route("**/*.wasm.xz", () => undefined);
  await visit.page.goto(site);
  await visit.expectColour([0xf7, 0xa8, 0x1e], 30, "the route in the picture");
  await visit.screenshot("downloading");
});

test("a browser without WebGL2 is told so", async (context) => {
  const plain = await launch("--disable-webgl2");
  context.after(() => plain.close());
  const visit = new Visit(await plain.newPage(PHONE), site);
  await visit.load();
  await visit.screenshot("no-webgl2");
  assert.match(await visit.page.getByRole("status").innerText(), /needs WebGL2/);
  assert.deepEqual(visit.problems, []);
});

visiting("a day's Detour is the one that the desktop has", DESKTOP, async (visit) => {
  await visit.page.addInitScript(() => (Date.now = () => Date.UTC(2026, 11, 29, 23, 59)));
  await visit.load();
  await visit.press("d");
  await visit.expect(/^Detour of 29 Dec 2026 · .* 13 steps$/);
  await visit.press("ArrowRight ArrowRight Space ArrowDown Space ArrowUp ArrowUp ArrowUp");
  await visit.press(`${"ArrowRight ".repeat(6)}Space ArrowDown ArrowDown`);
  await visit.press("ArrowLeft Space ArrowDown ArrowLeft Space ArrowDown ArrowLeft Space");
  await visit.expect(/· won · 29 steps$/);
});

visiting("a world's music plays on its own, and the editor is silent", DESKTOP, async (visit) => {
  // Counts the buffers in a row that have sound, or below zero those that have none.
  await visit.page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    let run = 0;
    AudioBufferSourceNode.prototype.start = function (/** @type {number | undefined} */ when) {
      const isHeard = this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 1e-4);
      run = isHeard ? Math.max(run, 0) + 1 : Math.min(run, 0) - 1;
      document.body.dataset.run = String(run);
      start.call(this, when);
    };
  });
  const run = async () => Number(await visit.page.evaluate(() => document.body.dataset.run));
  await visit.load();
  await visit.press("2");
  await visit.until(async () => (await run()) > 100, "music");
  await visit.press("Escape e");
  await visit.until(async () => (await run()) < -50, "silence");
});
