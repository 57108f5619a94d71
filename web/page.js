// What the page shows by itself: the cover while the game loads or after it fails, and a note.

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
const cover = find("#cover", HTMLElement);
const bar = find("progress", HTMLProgressElement);
const status = find("#status", HTMLElement);
const reload = find("#reload", HTMLButtonElement);
const dialog = find("dialog", HTMLDialogElement);
const choose = find("#choose", HTMLButtonElement);

let failed = false;

reload.addEventListener("click", () => location.reload());
dialog.addEventListener("close", () => canvas.focus());

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  if (failed) return;
  bar.value = share;
  status.textContent = share < 1 ? `Loading… ${Math.floor(share * 100)}%` : "Starting…";
}

export function showGame() {
  if (failed || cover.hidden) return;
  cover.hidden = true;
  canvas.focus();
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
