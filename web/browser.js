// Where the engine and a browser disagree: sound, shortcuts and pixels.

/** A browser keeps sound that starts before a gesture suspended, and the engine never retries. */
export function resumeSoundOnGesture() {
  globalThis.AudioContext &&= class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const gesture of ["keydown", "pointerup"]) {
        addEventListener(gesture, () => this.state === "closed" || this.resume(), true);
      }
    }
  };
}

/**
 * The engine cancels every key that reaches the canvas. Plain F5 is left to it, because a clicker
 * sends that in mid-talk. Ctrl+V becomes a `paste` event, which needs no permission.
 */
export function keepShortcuts() {
  /** @param {KeyboardEvent} event */
  function keep(event) {
    const command = event.ctrlKey || event.metaKey;
    const kept = command ? /^(r|v|i|f5)$/i : /^f1[12]$/i;
    if (kept.test(event.key)) event.stopPropagation();
  }
  addEventListener("keydown", keep, true);
}

/**
 * Where Chromium emulates a phone, it gives a canvas's device pixels as if the ratio were 1, and every
 * tap lands beside its mark. Without that measure the engine multiplies by the ratio, as in Safari.
 */
export function measureByPixelRatio() {
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}
