// One visitor's tab, driven as a user would drive it. The tab's title reports the game's state.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

/** Only a failing test waits this long, in milliseconds. */
const PATIENCE = 180_000;
/** The edge of a warning, from the dark palette in src/theme/palette.rs. */
const DANGER = [0xff, 0x74, 0x68];

export const DESKTOP = { viewport: { width: 800, height: 600 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @typedef {[number, number]} Point */

/** @param {string[]} flags */
export function launch(...flags) {
  return chromium.launch(launchOptions(...flags));
}

/** @param {string[]} flags */
export function launchOptions(...flags) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const executablePath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find(existsSync);
  assert(executablePath, "there is no chromium on the PATH");
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags];
  return { executablePath, args, timeout: PATIENCE };
}

export class Visit {
  /** @type {string[]} Console errors, uncaught errors and requests that leave the site. */
  problems = [];

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} site
   */
  constructor(page, site) {
    this.page = page;
    this.site = site;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.problems.push(String(error)));
    page.on("console", (line) => line.type() === "error" && this.problems.push(line.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(this.site) && !url.startsWith("blob:")) this.problems.push(`fetched ${url}`);
    });
  }

  /** Loads the site afresh, and waits for the game or for the page's reason that it cannot run. */
  async load(url = this.site) {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.#started();
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  /** Another tab of the same browser, whose problems count as this one's. */
  async secondTab() {
    const second = new Visit(await this.page.context().newPage(), this.site);
    second.problems = this.problems;
    await second.load();
    return second;
  }

  #started() {
    return this.page.locator("#cover[hidden], #reload:visible").waitFor({ state: "attached" });
  }

  /**
   * What the game has stored under a folder.
   * @param {string} folder
   */
  stored(folder) {
    return this.page.evaluate(
      (folder) => Object.keys(localStorage).filter((key) => key.includes(folder)).sort().map((key) => localStorage[key]),
      `/${folder}/`,
    );
  }

  /**
   * @param {() => Promise<boolean>} holds
   * @param {string} wanted
   */
  async until(holds, wanted) {
    const deadline = Date.now() + PATIENCE;
    while (!(await holds())) {
      assert.deepEqual(this.problems, []);
      assert(Date.now() < deadline, `never saw ${wanted}; the title is ${await this.page.title()}`);
      await sleep(100);
    }
  }

  /** @param {RegExp} title */
  expect(title) {
    return this.until(async () => title.test(await this.page.title()), String(title));
  }

  /** Waits until the site would open with no host. */
  expectKept() {
    return this.until(() => this.page.evaluate(() => Boolean(navigator.serviceWorker.controller)), "a service worker");
  }

  expectWarning() {
    return this.expectColour(DANGER, 100, "a warning");
  }

  /**
   * Waits for so many pixels of a colour in a row.
   * @param {number[]} colour
   * @param {number} length
   * @param {string} what
   */
  expectColour(colour, length, what) {
    return this.until(async () => {
      const { data } = PNG.sync.read(await this.page.screenshot());
      let run = 0;
      for (let at = 0; at < data.length && run < length; at += 4) {
        run = colour.every((value, i) => Math.abs(data[at + i] - value) < 12) ? run + 1 : 0;
      }
      return run === length;
    }, what);
  }

  /** @param {string} keys separated by spaces */
  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** @param {Point} at */
  tap(at) {
    return this.swipe(at);
  }

  /** @param {Point[]} points */
  async swipe(...points) {
    const input = await this.page.context().newCDPSession(this.page);
    for (const [index, [x, y]] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await input.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /**
   * @param {string} name
   * @param {string | Buffer} content
   */
  async drop(name, content) {
    const dataTransfer = await this.page.evaluateHandle(
      ({ name, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      { name, bytes: [...Buffer.from(content)] },
    );
    await this.page.dispatchEvent("#game", "drop", { dataTransfer });
  }

  /**
   * Saves a picture if SCREENSHOTS names a folder.
   * @param {string} name
   */
  async screenshot(name) {
    const folder = process.env.SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: path.join(folder, `${name}.png`) });
  }
}
