// The page's half of the bridge in src/game/{app,kit}/web.rs: files, links and text, in and out.

import { canvas, find, offerPicker, showGame } from "./page.js";

const MAX_FILE_BYTES = 2 ** 30;

const picker = find("input[type=file]", HTMLInputElement);
const openPicker = () => picker.click();

/** What the game calls. */
export const mazeHost = {
  pick() {
    try {
      picker.showPicker();
    } catch {
      // The game asks a frame after the tap, which some browsers no longer count as a gesture.
      offerPicker("Open a maze or a deck from this device.", openPicker);
    }
  },

  /**
   * @param {string} name
   * @param {string} text
   */
  download(name, text) {
    // A phone adds ".txt" to the name of anything that is declared as text.
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  /** @param {string} code */
  link(code) {
    const url = new URL(location.href);
    url.hash = code;
    history.replaceState(null, "", url);
    return url.href;
  },

  /** @param {string} title */
  retitle(title) {
    document.title = title;
    showGame();
  },

  /**
   * A canvas cannot raise a phone's keyboard, but the browser's own prompt does.
   * @param {string} label
   * @param {string} value
   */
  ask: (label, value) => prompt(label, value),
};

/**
 * Hands the game what is picked, dropped, pasted or linked to.
 * @param {typeof import("./maze-rescue.js")} game
 */
export function connect(game) {
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) {
      return offerPicker(`${file.name} is larger than 1 GiB, the most that opens.`, openPicker);
    }
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return offerPicker(`${file.name} cannot be read as a file.`, openPicker);
    game.openFile(file.name, new Uint8Array(bytes));
    canvas.focus();
  }

  function followLink() {
    if (location.hash) game.openText(location.hash.slice(1));
  }

  picker.addEventListener("change", () => {
    void open(picker.files?.[0]);
    // Otherwise choosing the same file again, after an edit, is no change.
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
  addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text/plain");
    if (text) game.openText(text);
    else void open(clipboardData?.files[0]);
  });
  addEventListener("hashchange", followLink);
  followLink();
}
