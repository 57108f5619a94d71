// The presenter's view: it shows what the talk's tab tells it, and sends its keys and clicks there.
// A deck's words only ever become text, and its slides pictures, in which no script runs.

import "./words.js";

const channel = new BroadcastChannel(location.hash.slice(1));

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Keeps the buttons that are there, or one would be replaced between a press and its release.
 * @param {HTMLElement} holder
 * @param {[string, boolean][]} choices each one's label, and whether it is lit
 * @param {number} first the place of the first among all the view's choices
 */
function offer(holder, choices, first) {
  while (holder.children.length > choices.length) holder.lastChild?.remove();
  for (const [index, [label, isLit]] of choices.entries()) {
    const button = /** @type {HTMLElement} */ (holder.children[index] ?? holder.appendChild(document.createElement("button")));
    if (button.textContent !== label) button.textContent = label;
    if (isLit && button.ariaCurrent !== "true") button.scrollIntoView({ block: "nearest" });
    button.ariaCurrent = String(isLit);
    button.onclick = () => {
      channel.postMessage({ choice: first + index });
      button.blur();
    };
  }
}

/** @param {[string, string | null][]} slides each one's label and SVG */
function showSlides(slides) {
  for (const [index, [label, svg]] of slides.entries()) {
    const image = document.querySelectorAll("img")[index];
    document.querySelectorAll("figcaption")[index].textContent = label;
    URL.revokeObjectURL(image.src);
    image.hidden = !svg;
    if (svg) image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  }
}

channel.addEventListener("message", ({ data: { briefing, isAsked } }) => {
  if (isAsked) return channel.postMessage({ isOpen: true });
  if (!briefing) return close();
  for (const id of ["heading", "clock", "notes", "message"]) {
    if (part(id).textContent !== briefing[id]) part(id).textContent = briefing[id];
  }
  if (briefing.slides) showSlides(briefing.slides);
  offer(part("buttons"), briefing.buttons, 0);
  offer(part("scenes"), briefing.scenes, briefing.buttons.length);
});

/** @param {KeyboardEvent} event */
function pass(event) {
  const { type, key, code, repeat } = event;
  const isForAButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(key);
  if (event.ctrlKey || event.metaKey || isForAButton || ["Tab", "F11", "F12", "Control", "Meta"].includes(key)) return;
  event.preventDefault();
  channel.postMessage({ key: { type, key, code, repeat } });
}

addEventListener("keydown", pass);
addEventListener("keyup", pass);
addEventListener("pagehide", () => channel.postMessage({ isOpen: false }));
channel.postMessage({ isOpen: true });
