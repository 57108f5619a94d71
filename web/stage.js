// The talk's end of the line to the presenter's view, which is presenter.html in a window of its own.

import { canvas } from "./page.js";
import { language, t } from "./words.js";

/** The same after a reload, so that a view that is open goes on. */
const name = (() => {
  const fresh = `presenter-${Math.random()}`;
  try {
    return (sessionStorage["maze-rescue-presenter"] ??= fresh);
  } catch {
    return fresh;
  }
})();
const channel = new BroadcastChannel(name);
/** @type {typeof import("./maze-rescue.js")} */
let game;
let isOpen = false;
/** @type {object | undefined} All that the view was last told. */
let briefing;

/** @param {string | undefined} text JSON, whose `slides` are null unless they have changed; none closes the view */
export function brief(text) {
  const news = text && JSON.parse(text);
  channel.postMessage({ briefing: news });
  if (news && !briefing && !isOpen) {
    const view = open(new URL(`presenter.html?lang=${language}#${name}`, import.meta.url), name, "popup,width=1200,height=720");
    if (!view) {
      game.presenterIsOpen(false);
      game.say(t("page-presenter-blocked"));
    }
  }
  briefing = news && { ...news, slides: news.slides ?? Object(briefing).slides };
}

/** @param {typeof import("./maze-rescue.js")} started */
export function followPresenter(started) {
  game = started;
  channel.addEventListener("message", ({ data }) => {
    if (data.key) canvas.dispatchEvent(new KeyboardEvent(data.key.type, { ...data.key, cancelable: true }));
    else if ("choice" in data) game.presenterChose(data.choice);
    else game.presenterIsOpen((isOpen = data.isOpen));
    if (data.isOpen && briefing) channel.postMessage({ briefing });
  });
  channel.postMessage({ isAsked: true });
}
