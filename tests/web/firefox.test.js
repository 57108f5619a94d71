// The built site in real Firefox, which has WebGL2 only with a display. SITE names a folder other
// than dist/web, and SCREENSHOTS one to save pictures in.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

import { FOLDER, host, serve } from "./server.js";

/** Only a failing test waits this long, in milliseconds. */
const PATIENCE = 180_000;
const FIRST_LEVEL = /^One Step · .* 4 steps$/;
const PREFERENCES = {
  // Firefox may refuse a software driver, which is all that a virtual display has.
  "webgl.force-enabled": true,
  // The site is served by address, so only Firefox's own services would look up a name.
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "network.proxy.type": 0,
};

function launch() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const executablePath = ["firefox", "firefox-esr"]
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find(existsSync);
  assert(executablePath, "there is no firefox on the PATH");
  return puppeteer.launch({
    browser: "firefox",
    executablePath,
    headless: false,
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: { width: 800, height: 600 },
    timeout: PATIENCE,
  });
}

const site = await serve(FOLDER);
const browser = await launch();
after(() => browser.close());

/** One visitor's tab. Its title reports the game's state. */
class Tab {
  /** @type {string[]} Console errors and uncaught errors. */
  problems = [];

  /** @param {import("puppeteer-core").Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.problems.push(String(error)));
    page.on("console", (line) => line.type() === "error" && this.problems.push(line.text()));
  }

  /** Loads the site afresh, and fails with the page's own reason if the game does not start. */
  async load(url = site) {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    await this.page.waitForSelector("#cover[hidden], #reload:not([hidden])");
    assert.equal(await this.page.evaluate(() => document.querySelector("#cover:not([hidden]) #status")?.textContent), undefined);
  }

  /** @param {import("puppeteer-core").KeyInput[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {RegExp} wanted */
  async expect(wanted) {
    const deadline = Date.now() + PATIENCE;
    for (let title; !wanted.test((title = await this.page.title())); await sleep(100)) {
      assert.deepEqual(this.problems, []);
      assert(Date.now() < deadline, `never saw ${wanted}; the title is ${title}`);
    }
  }
}

/**
 * A test with empty storage, which any console error fails.
 * @param {string} name
 * @param {(tab: Tab) => Promise<void>} steps
 */
function visiting(name, steps) {
  test(name, async () => {
    const context = await browser.createBrowserContext();
    const tab = new Tab(await context.newPage());
    try {
      await steps(tab);
      assert.deepEqual(tab.problems, []);
    } finally {
      const folder = process.env.SCREENSHOTS;
      const file = `firefox-${name.replaceAll(/\W+/g, "-")}`;
      if (folder) await tab.page.screenshot({ path: `${path.join(folder, file)}.png` });
      await context.close();
    }
  });
}

visiting("the game starts and answers a key", async (tab) => {
  await tab.load();
  await tab.press("2");
  await tab.expect(/ 0 stars$/);
});

visiting("the first level is won by keys, and the win outlives a reload", async (tab) => {
  await tab.load();
  await tab.press("2");
  await tab.expect(/ 0 stars$/);
  await tab.press("Enter");
  await tab.expect(FIRST_LEVEL);
  await tab.press("ArrowDown", ...Array(7).fill(" "));
  await tab.expect(/· won ·/);
  await tab.load();
  await tab.press("2");
  await tab.expect(/ 3 stars$/);
});

visiting("a released share link opens", async (tab) => {
  const code = readFileSync(new URL("../released/f1d5d06/level.code", import.meta.url), "utf8");
  await tab.load(`${site}#${code.trim()}`);
  await tab.expect(/^Fixture é · /);
});

visiting("a second visit needs no host", async (tab) => {
  const { site, stop } = await host(FOLDER);
  await tab.load(site);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  stop();
  await tab.load(site);
  await tab.press("2");
  await tab.expect(/ 0 stars$/);
});

visiting("Chinese shows with no host after one visit", async (tab) => {
  const { site, stop } = await host(FOLDER);
  await tab.load(`${site}?lang=zh-CN`);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  stop();
  await tab.load(`${site}?lang=zh-CN`);
  await tab.press("Enter");
  await tab.expect(/^一步 · Maze Rescue · 4 steps$/);
  const fonts = await tab.page.evaluate(async () => {
    const app = document.querySelector("script")?.src;
    return (await fetch(new URL("extra/zh-CN-regular.otf", app))).status;
  });
  assert.equal(fonts, 200);
});
