// The page's half of the bridge in src/game/app/web/ and kit/web.rs: files, links and text, in and out.

import { fullScreen } from "./canvas.js";
import { deliverExtras, fetchFonts, speak, wordStarts } from "./extras.js";
import { watchGamepads } from "./gamepads.js";
import { followHistory, keep, link, linked, resumed } from "./history.js";
import { composed, followInputMethod, placeField } from "./input-method.js";
import { announce, canvas, find, offerPicker, offerText, showFailure, showGame } from "./page.js";
import { brief, followPresenter } from "./stage.js";
import { followOtherTabs, lock, persist, unlock } from "./storage.js";
import { linkedLanguage, t } from "./words.js";

const MAX_FILE_BYTES = 2 ** 30;

const picker = find("input[type=file]", HTMLInputElement);
/** @type {typeof import("./maze-rescue.js")} */
let game;
const openPicker = () => picker.click();

/** What the game calls. */
export const mazeHost = {
  announce,
  brief,
  fetchFonts,
  fullScreen,
  keep,
  link,
  linked,
  linkedLanguage,
  lock,
  persist,
  placeField,
  composed,
  resumed,
  speak,
  unlock,
  wordStarts,

  /** A timer would wait for at least 4 ms, and a message does not. */
  yieldNow: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    }),

  site: () => location.href,
  preferredLanguages: () => [...navigator.languages],
  isFullScreen: () => Boolean(document.fullscreenElement),
  isMac: () => /Mac|iPhone|iPad/.test(navigator.platform),
  fail: () => showFailure(t("page-graphics-failed")),

  /** @param {string} address */
  visit: (address) => void open(address, "_blank", "noopener,noreferrer"),

  pick() {
    try {
      picker.showPicker();
    } catch {
      // The game asks a frame after the tap, which some browsers no longer count as a gesture.
      offerPicker(t("page-pick"), openPicker);
    }
  },

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    // A phone adds ".txt" to the name of anything that is declared as text.
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  /**
   * A page that is served over plain HTTP has no clipboard, and any other may be refused it.
   * @param {string} text
   * @param {string} news
   */
  async copy(text, news) {
    try {
      await navigator.clipboard.writeText(text);
      game.say(news);
    } catch {
      offerText(text);
    }
  },

  async paste() {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    const pasted = text ?? prompt(t("page-paste-here"));
    if (pasted) game.openText(pasted);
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
 * @param {typeof import("./maze-rescue.js")} started
 */
export function connect(started) {
  game = started;

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) {
      return offerPicker(t("page-too-large", { name: file.name }), openPicker);
    }
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return offerPicker(t("page-unreadable", { name: file.name }), openPicker);
    game.openFile(file.name, new Uint8Array(bytes));
    canvas.focus();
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
  addEventListener("paste", ({ clipboardData, target }) => {
    if (target instanceof HTMLTextAreaElement) return;
    const text = clipboardData?.getData("text/plain");
    if (text) game.openText(text);
    else void open(clipboardData?.files[0]);
  });
  deliverExtras(game);
  followInputMethod(game);
  followHistory(game);
  followOtherTabs(game);
  followPresenter(game);
  watchGamepads(game);
}
