// An input method works only in an element for text. So while one of the game's fields has the focus,
// an invisible one lies over it, and hands the game all that is typed.

import { canvas, find } from "./page.js";

const field = find("#field", HTMLInputElement);
/** A finger gets the browser's prompt instead, and the focus would raise a keyboard unasked. */
const hasKeyboard = matchMedia("(pointer: fine)");

/** @param {Float32Array | undefined} place its left, top, width and height, as shares of the canvas */
export function placeField(place) {
  if (!place || !hasKeyboard.matches) {
    const hadFocus = document.activeElement === field;
    field.inert = true;
    if (hadFocus) canvas.focus();
    return;
  }
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const box = { left: x + place[0] * width, top: y + place[1] * height, width: place[2] * width, height: place[3] * height };
  for (const [side, pixels] of Object.entries(box)) field.style.setProperty(side, `${pixels}px`);
  field.inert = false;
  if (document.activeElement === canvas) field.focus();
}

/** @param {KeyboardEvent} event */
function passKey(event) {
  // These are the input method's own. 229 is its code in every browser.
  if (event.isComposing || event.keyCode === 229 || event.key === "Dead") return;
  const { type, key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey } = event;
  const copy = { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey, cancelable: true };
  if (!canvas.dispatchEvent(new KeyboardEvent(type, copy))) event.preventDefault();
}

/** @param {typeof import("./maze-rescue.js")} game */
export function followInputMethod(game) {
  canvas.addEventListener("focus", () => field.inert || field.focus());
  field.addEventListener("keydown", passKey);
  field.addEventListener("keyup", passKey);
  field.addEventListener("compositionupdate", ({ data }) => game.compose(data, false));
  field.addEventListener("compositionend", ({ data }) => {
    game.compose(data, true);
    field.value = "";
  });
  field.addEventListener("beforeinput", (event) => {
    if (event.isComposing || /composition/i.test(event.inputType)) return;
    // Chinese punctuation and a picked emoji come with no composition. A paste has its own way in.
    if (event.inputType === "insertText" && event.data) game.compose(event.data, true);
    event.preventDefault();
  });
}
