// What keeps the browser's storage safe: from being cleared, and from another tab.

/** @type {Map<string, () => void>} How to let go of each lock that this tab has asked for. */
const mine = new Map();
/** @type {Set<string | undefined>} */
let theirs = new Set();
let hasAskedToPersist = false;

/** A browser answers only later, and the game asks at once, so the answer is kept ready. */
export async function surveyLocks() {
  const state = await navigator.locks?.query().catch(() => undefined);
  theirs = new Set(state?.held?.map(({ name }) => name).filter((name) => !mine.has(name ?? "")));
}

/** @param {string} name */
export function lock(name) {
  if (mine.has(name) || theirs.has(name)) return false;
  const released = new Promise((release) => mine.set(name, () => release(undefined)));
  navigator.locks?.request(name, () => released).catch(() => undefined);
  return true;
}

/** @param {string} name */
export function unlock(name) {
  mine.get(name)?.();
  mine.delete(name);
}

/** Firefox asks the user, so this waits until there is something to keep. */
export function persist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => undefined);
}

/** @param {typeof import("./maze-rescue.js")} game */
export function followOtherTabs(game) {
  addEventListener("storage", ({ key }) => key && game.fileChanged(key));
  for (const event of ["storage", "focus", "visibilitychange"]) addEventListener(event, surveyLocks);
}
