// The site with no network, after a new release, and as an app.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

import { FOLDER, host } from "./server.js";
import { DESKTOP, PHONE, Visit, launchOptions } from "./visit.js";
import { FIRST_SOLUTION, openFirstLevel, site, visiting } from "./visiting.js";

const RELEASE = /app-[0-9a-f]{12}/g;

/**
 * The same files under a new folder's name, as the next release has them.
 * @param {Map<string, Buffer>} files
 * @param {string} folder
 */
function release(files, folder) {
  for (const [name, body] of [...files]) {
    const renamed = () => gzipSync(gunzipSync(body).toString().replace(RELEASE, folder));
    files.delete(name);
    files.set(name.replace(RELEASE, folder), /(index\.html|worker\.js)$/.test(name) ? renamed() : body);
  }
}

visiting("a second visit needs no host, for a level or for a talk", DESKTOP, async (visit) => {
  const { site, asked, stop } = await host(FOLDER);
  visit.site = site;
  await visit.load();
  await visit.expectKept();
  assert.equal(asked.filter((name) => name.endsWith(".wasm.xz")).length, 1);
  stop();

  await visit.load(`${site}?from=a-friend`);
  await openFirstLevel(visit);
  await visit.press(FIRST_SOLUTION);
  await visit.expect(/· won ·/);
  await visit.load(`${site}index.html`);
  await visit.press("t");
  await visit.expect(/ 1(\.1)?\/\d+ /);
  const [view] = await Promise.all([visit.page.waitForEvent("popup"), visit.press("F2")]);
  await view.locator("#scenes button").first().waitFor({ state: "attached" });
});

visiting("a new release is used only once it is whole, and old ones go", DESKTOP, async (visit) => {
  const { site, files, stop } = await host(FOLDER);
  visit.site = site;
  const running = async () => (await visit.page.locator("script").getAttribute("src"))?.split("/")[0];
  /** Has the browser look for a release, as it does by itself at a visit. */
  const update = () =>
    visit.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update().then(() => navigator.serviceWorker.ready);
      while (installing && !["activated", "redundant"].includes(installing.state)) {
        await new Promise((changed) => installing.addEventListener("statechange", changed));
      }
    });
  await visit.load();
  await visit.expectKept();
  await visit.page.evaluate(() => caches.open("another site's"));
  const first = await running();

  release(files, "app-000000000001");
  const [name, game] = [...files].find(([name]) => name.endsWith(".wasm.xz")) ?? assert.fail();
  files.set(name, gzipSync(gunzipSync(game).subarray(0, 1_000_000)));
  await update();
  await visit.reload();
  assert.equal(await running(), first);

  files.set(name, game);
  await update();
  release(files, "app-000000000002");
  await update();
  stop();
  await visit.reload();
  await openFirstLevel(visit);
  assert.equal(await running(), "app-000000000002");
  const kept = await visit.page.evaluate(() => caches.keys());
  assert.deepEqual(kept, ["another site's", `${site}app-000000000001/`, `${site}app-000000000002/`]);
});

visiting("a visit makes good a cache that was emptied", DESKTOP, async (visit) => {
  const { site, stop } = await host(FOLDER);
  visit.site = site;
  await visit.load();
  await visit.expectKept();
  const [folder] = await visit.page.evaluate(() => caches.keys());
  await visit.page.evaluate((folder) => caches.delete(folder), folder);
  await visit.reload();
  const isWhole = () => visit.page.evaluate(async (page) => Boolean(await caches.match(page)), `${folder}index.html`);
  await visit.until(isWhole, "the release in the cache");
  stop();
  await visit.reload();
  await openFirstLevel(visit);
});

visiting("the game plays where the browser keeps nothing", DESKTOP, async (visit) => {
  await visit.page.addInitScript(() => Reflect.deleteProperty(globalThis, "caches"));
  await visit.load();
  await openFirstLevel(visit);
});

test("Chromium on a phone finds it installable, starting at the site", async () => {
  // A private window, which the other tests have, installs nothing.
  const profile = mkdtempSync(path.join(tmpdir(), "maze-rescue-"));
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...PHONE });
  try {
    const visit = new Visit(await context.newPage(), site);
    await visit.load();
    const tools = await context.newCDPSession(visit.page);
    assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    const { errors, manifest } = await tools.send("Page.getAppManifest");
    assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], site, site]);
  } finally {
    await context.close();
    rmSync(profile, { recursive: true });
  }
});

visiting("under the worker of a blog at the host's root, it is still kept for offline use", DESKTOP, async (visit) => {
  const { site, files, stop } = await host(FOLDER);
  const blog = new URL("/", site).href;
  files.set("/blog.html", gzipSync('<link rel="icon" href="data:,">'));
  files.set("/blog.js", gzipSync('addEventListener("fetch", (event) => event.respondWith(fetch(event.request)));'));
  visit.site = blog;
  await visit.page.goto(`${blog}blog.html`);
  await visit.page.evaluate(() => navigator.serviceWorker.register("/blog.js").then(() => navigator.serviceWorker.ready));

  await visit.load(site);
  const worker = () => visit.page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await visit.until(async () => (await worker()) === `${site}worker.js`, "the game's own worker");
  stop();
  await visit.load(site);
  await openFirstLevel(visit);
});
