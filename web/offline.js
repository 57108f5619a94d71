// The page's part in keeping the site for a visit with no network. worker.js does the rest.

const folder = new URL(".", import.meta.url).href;
const script = new URL("../worker.js", folder).href;

/**
 * Once the game's own worker answers for the page, it keeps the game by itself. Until then another
 * site's may answer, such as that of a blog at the root of the host.
 */
export const needsItsWorker = () => navigator.serviceWorker && navigator.serviceWorker.controller?.scriptURL !== script;

/**
 * Where a browser has no room, or refuses the worker, the game plays all the same.
 * @param {Response} game which has compiled, so that it is whole, and is not downloaded twice
 * @param {URL} address the game's
 */
export async function keepForOffline(game, address) {
  try {
    const cache = await caches.open(folder);
    if (!(await cache.match(address))) await cache.put(address, game);
    const registration = await navigator.serviceWorker.register(script);
    // A forced reload goes round the worker, and round the browser's look for a newer one.
    if (registration.active) await registration.update();
  } catch (error) {
    console.info("The site is not kept for offline use.", error);
  }
}
