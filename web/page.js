// What the page shows by itself: the cover while the game loads or after it fails, and notes.

import { t } from "./words.js";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new TypeError(`the page has no ${selector}`);
}

export const canvas = find("#game", HTMLCanvasElement);
/** In a frame it is a guest, and leaves the focus, the history and the tab's storage to its host. */
export const isFramed = window !== top;
const cover = find("#cover", HTMLElement);
const bar = find("progress", HTMLProgressElement);
const status = find("#status", HTMLElement);
const reload = find("#reload", HTMLButtonElement);
const dialog = find("#picking", HTMLDialogElement);
const copying = find("#copying", HTMLDialogElement);
const choose = find("#choose", HTMLButtonElement);

let failed = false;

reload.addEventListener("click", () => location.reload());
for (const note of [dialog, copying]) note.addEventListener("close", () => canvas.focus());

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  if (failed) return;
  bar.value = share;
  status.textContent = share < 1 ? t("page-loading", { percent: Math.floor(share * 100) }) : t("page-starting");
}

export function showGame() {
  if (failed || cover.hidden) return;
  cover.hidden = true;
  if (!isFramed) canvas.focus();
}

/**
 * Only the first failure is shown, because later ones follow from it.
 * @param {string} message
 */
export function showFailure(message) {
  if (failed) return;
  failed = true;
  status.textContent = message;
  bar.hidden = true;
  cover.hidden = reload.hidden = false;
  if (document.fullscreenElement) void document.exitFullscreen();
}

/**
 * @param {string} message
 * @param {() => void} pickFile runs inside the press of the note's button
 */
export function offerPicker(message, pickFile) {
  find("#note", HTMLElement).textContent = message;
  choose.onclick = pickFile;
  dialog.showModal();
}

/** @param {string} text what the clipboard would not take */
export function offerText(text) {
  const area = find("textarea", HTMLTextAreaElement);
  area.value = text;
  copying.showModal();
  area.select();
}

/** @param {string} words for a screen reader, which cannot see into the canvas */
export function announce(words) {
  find("#news", HTMLElement).textContent = words;
}
