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

/**
 * The game hears of a frame's keys before that frame's compositions. So what is typed after a
 * composition waits here until the game has taken that in.
 * @type {(() => void)[]}
 */
const waiting = [];
/** How many compositions the game has yet to take in. */
let underWay = 0;

/** The game has taken in a composition. */
export function composed() {
  // The game is in mid-frame.
  setTimeout(() => {
    underWay -= 1;
    while (underWay === 0 && waiting.length > 0) waiting.shift()?.();
  });
}

/** @param {KeyboardEvent} event */
function passKey(event) {
  // These are the input method's own. 229 is its code in every browser.
  if (event.isComposing || event.keyCode === 229 || event.key === "Dead") return;
  const { type, key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey } = event;
  const copy = { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey, cancelable: true };
  const send = () => canvas.dispatchEvent(new KeyboardEvent(type, copy));
  if (underWay > 0) waiting.push(send);
  if (underWay > 0 || !send()) event.preventDefault();
}

/** @param {typeof import("./maze-rescue.js")} game */
export function followInputMethod(game) {
  /**
   * @param {string} text
   * @param {boolean} isDone
   */
  function compose(text, isDone) {
    const send = () => {
      underWay += 1;
      game.compose(text, isDone);
    };
    if (waiting.length > 0) waiting.push(send);
    else send();
  }
  canvas.addEventListener("focus", () => field.inert || field.focus());
  field.addEventListener("keydown", passKey);
  field.addEventListener("keyup", passKey);
  field.addEventListener("compositionupdate", ({ data }) => compose(data, false));
  field.addEventListener("compositionend", ({ data }) => {
    compose(data, true);
    field.value = "";
  });
  field.addEventListener("beforeinput", (event) => {
    if (event.isComposing || /composition/i.test(event.inputType)) return;
    // Chinese punctuation and a picked emoji come with no composition. A paste has its own way in.
    if (event.inputType === "insertText" && event.data) compose(event.data, true);
    event.preventDefault();
  });
}
