// The service worker. It keeps a whole release, so that a later visit needs no network.
// scripts/web puts it beside index.html, under a line that says what the release is.

/** @typedef {{ folder: string, files: string[] }} Release */

const worker = /** @type {ServiceWorkerGlobalScope & { release: Release }} */ (/** @type {unknown} */ (self));
const PAGE = "index.html";
const XZ_END = "YZ";
const { scope } = worker.registration;
const folder = new URL(`${worker.release.folder}/`, scope).href;

/**
 * Other sites may share the host, and its caches.
 * @param {string} address
 */
const isInARelease = (address) => address.startsWith(scope) && /^app-[0-9a-f]{12}\//.test(address.slice(scope.length));

/** @param {string} file */
async function download(file) {
  const response = await fetch(folder + file);
  // Some hosts answer for a missing file with a page, and one that is being uploaded may be cut short.
  const isAPage = response.headers.get("Content-Type")?.startsWith("text/html");
  const isCut = file.endsWith(".xz") && (await (await response.clone().blob()).slice(-2).text()) !== XZ_END;
  if (!response.ok || isCut || (isAPage && !file.endsWith(".html"))) throw new Error(`${file} is not on the host`);
  // A browser shows no kept page that was redirected, and a copy was not.
  return new Response(response.body, response);
}

/** The languages and fonts that this visitor has needed under any release. */
async function extrasInUse() {
  const releases = (await caches.keys()).filter(isInARelease);
  const kept = await Promise.all(releases.map(async (name) => (await caches.open(name)).keys()));
  return new Set(kept.flat().flatMap(({ url }) => url.match(/extra\/[^/]+$/) ?? []));
}

/** The page comes last, so a release that has it is whole. The game may be there from the page's own download. */
async function keepRelease() {
  const cache = await caches.open(folder);
  const keep = async (/** @type {string} */ file) =>
    (await cache.match(folder + file)) ?? cache.put(folder + file, await download(file));
  await Promise.all(worker.release.files.filter((file) => file !== PAGE).map(keep));
  // This release may no longer have one of them.
  await Promise.allSettled([...(await extrasInUse())].map(keep));
  await keep(PAGE);
}

/** All but the newest whole one, which tabs may still be running. */
async function forgetOtherReleases() {
  const others = (await caches.keys()).filter((name) => isInARelease(name) && name !== folder);
  const pages = await Promise.all(others.map((name) => caches.match(name + PAGE)));
  const spared = others.filter((_, at) => pages[at]).at(-1);
  await Promise.all(others.filter((name) => name !== spared).map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @param {string} wanted
 */
async function answer(event, wanted) {
  const kept = await caches.match(wanted).catch(() => undefined);
  // Another site on the host may have emptied the caches.
  if (!kept && wanted === folder + PAGE) event.waitUntil(keepRelease().catch(() => undefined));
  return kept ?? fetch(event.request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(forgetOtherReleases().then(keepRelease).then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const wanted = [scope, scope + PAGE].includes(address) ? folder + PAGE : address;
  if (isInARelease(wanted)) event.respondWith(answer(event, wanted));
});
