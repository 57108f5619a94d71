// The canvas: its size, and the full screen.

import { canvas, find } from "./page.js";

/** @returns {number | undefined} the longest side that it can draw, if it has WebGL2 */
export function longestSide() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return undefined;
  const limits = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((it) => gl.getParameter(it));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return Math.min(...limits);
}

/**
 * Fills the window. Where a dense screen has more pixels than the device can draw, the canvas is
 * smaller and is magnified.
 * @param {number} limit in pixels
 */
export function fitCanvas(limit) {
  const frame = find("#frame", HTMLElement);
  function fit() {
    const { clientWidth: width, clientHeight: height } = frame;
    const most = (limit - 2) / devicePixelRatio;
    const share = Math.min(1, most / Math.max(width, height));
    canvas.style.setProperty("--most", `${most}px`);
    canvas.style.setProperty("--share", String(share));
  }
  fit();
  new ResizeObserver(fit).observe(frame);
  addEventListener("resize", fit);
}

/**
 * The browser's own Esc leaves it too, so it is asked how things stand. An iPhone has none.
 * @param {boolean} toggles
 */
export function fullScreen(toggles) {
  if (!document.fullscreenEnabled) return false;
  const refused = () => undefined;
  if (!document.fullscreenElement) document.documentElement.requestFullscreen().catch(refused);
  else if (toggles) document.exitFullscreen().catch(refused);
  return true;
}
