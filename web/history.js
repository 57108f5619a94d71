// The game as a page: an entry of the history for each screen, and what a reload comes back to.

import { isFramed } from "./page.js";

const KEY = "maze-rescue-visit";

/** Marks this visit's entries. A reload finds it there, and a new arrival does not. */
let visit = Math.random();
/** How many screens above the title the present entry stands for. */
let at = 0;
/** The share code that was last opened or copied. The address has it only while it is on screen. */
let code = "";
/** @type {string | undefined} What was open before a reload. */
let before;
/** @type {string[]} What was last open at each depth, for Forward to return to. */
const screensAt = [];
let wanted = { depth: at, hash: code };
/** The next change of entry is this script's doing, not the user's. */
let isTravelling = false;

/** @param {string} hash */
const address = (hash) => Object.assign(new URL(location.href), { hash }).href;

/** @param {string} hash */
function rewrite(hash) {
  // Safari allows only so many changes a minute.
  const { state } = history;
  if (state?.visit === visit && state.depth === at && location.href === address(hash)) return;
  history.replaceState({ visit, depth: at }, "", address(hash));
}

function catchUp() {
  if (isTravelling) return;
  if (wanted.depth !== at) rewrite("");
  if (wanted.depth < at) {
    isTravelling = true;
    return history.go(wanted.depth - at);
  }
  while (at < wanted.depth) history.pushState({ visit, depth: ++at }, "");
  rewrite(wanted.hash);
}

/** Called once the game is downloaded, since the user may go back or follow a link meanwhile. */
export function readHistory() {
  ({ visit, depth: at } = history.state ?? { visit, depth: 0 });
  code = location.hash.slice(1);
  wanted = { depth: at, hash: code };
  if (isFramed) return;
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    before = kept.visit === visit ? kept.screens : undefined;
  } catch {
    // With storage blocked, only the address is left to go by.
  }
}

export const resumed = () => before;
export const linked = () => code || undefined;

/** @param {string} shared a share code */
export function link(shared) {
  code = shared;
  return address(code);
}

/**
 * @param {string} screens
 * @param {number} depth
 * @param {boolean} isAtLink
 */
export function keep(screens, depth, isAtLink) {
  if (isFramed) return;
  try {
    // Should the new screens not fit, a reload must not find older ones.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ visit, screens }));
  } catch {
    // The game has its own word for storage that is blocked or full.
  }
  // A new screen takes the place of all that lay ahead.
  if (depth > at) screensAt.length = at + 1;
  screensAt[depth] = screens;
  wanted = { depth, hash: isAtLink ? code : "" };
  catchUp();
}

/** @param {typeof import("./maze-rescue.js")} game */
export function followHistory(game) {
  addEventListener("popstate", ({ state }) => {
    const isOurs = isTravelling;
    isTravelling = false;
    // An entry with no state is an address that was typed or followed.
    if (!state) at += 1;
    else at = state.visit === visit ? state.depth : 0;
    const ahead = state && at > wanted.depth ? screensAt[at] : undefined;
    if (!state && location.hash) game.openText((code = location.hash.slice(1)));
    else if (!isOurs && at < wanted.depth) game.goBack(at);
    else if (!isOurs && ahead) game.goForward(ahead);
    else catchUp();
  });
  if (code && before === undefined) game.openText(code);
}
