// A browser reports no gamepad's presses, so they are looked for here while the game sleeps.

const BUTTONS = 16;

/** @param {typeof import("./maze-rescue.js")} game */
export function watchGamepads(game) {
  /** Each button and then the left stick, as all gamepads together last had them. */
  const last = Array(BUTTONS + 2).fill(0);
  let isWatching = false;

  function look() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const [index, old] of last.entries()) {
      const values = pads.map(
        ({ buttons, axes }) => (index < BUTTONS ? buttons[index]?.value : axes[index - BUTTONS]) ?? 0,
      );
      const furthest = values.reduce((a, b) => (Math.abs(a) < Math.abs(b) ? b : a), 0);
      // In tenths, so that a stick at rest does not keep the game awake.
      last[index] = Math.trunc(furthest * 10) / 10;
      if (last[index] !== old) game.padMoved(index, last[index]);
    }
    isWatching = pads.length > 0;
    if (isWatching) setTimeout(look, 8);
  }

  addEventListener("gamepadconnected", () => isWatching || look());
  try {
    look();
  } catch {
    // An embedded or insecure page may have no gamepads.
  }
}
