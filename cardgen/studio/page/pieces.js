// Whatever is cut and folded, turning under the pointer beside its nets. The browser does the hiding of faces.
import { settledVersion } from "./printing.js";
import { useView } from "./server.js";
import { store } from "./store.js";
import { html, useState } from "./vendor/preact.js";

const [STAGE, LIGHT] = [280, [-0.35, -0.55, 0.76]];

/** @param {{piece: Piece}} props */
function Model({ piece }) {
  const [[turn, tilt], setPose] = useState([-32, 66]);
  const scale = (STAGE * 0.92) / Math.hypot(...piece.extent);
  /** @param {number} across @param {number} down */
  const move = (across, down) => setPose([turn - across, Math.min(170, Math.max(0, tilt - down))]);
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const step = { ArrowLeft: [-15, 0], ArrowRight: [15, 0], ArrowUp: [0, -10], ArrowDown: [0, 10] }[event.key];
    if (!step) return;
    event.preventDefault();
    move(step[0], step[1]);
  }
  const panels = piece.panels.map(({ path, bounds: [left, top, right, bottom], color, frame: [across, up, normal, corner] }, order) => {
    // A piece's y runs to its left, and the page's runs down. Of two faces that touch, the later part shows.
    const origin = corner.map((value, axis) => (value + across[axis] * left + up[axis] * top) * (1 + order * 4e-4) * scale);
    const matrix = [across, up, normal, origin].flatMap(([x, y, z], column) => [x, -y, z, column === 3 ? 1 : 0]);
    const light = Math.abs(normal.reduce((sum, value, axis) => sum + value * LIGHT[axis], 0));
    return html`<svg viewBox="${left} ${top} ${right - left} ${bottom - top}" width=${(right - left) * scale} height=${(bottom - top) * scale}
      style=${{ transform: `matrix3d(${matrix})` }}><path d=${path} fill="color-mix(in srgb, ${color} ${Math.round(62 + 48 * Math.min(light, 0.79))}%, black)" /></svg>`;
  });
  return html`<div class="model" tabindex="0" role="img" aria-label="${piece.name}, which the arrow keys turn" onKeyDown=${onKeyDown}
    onPointerMove=${(/** @type {PointerEvent} */ event) => move(event.movementX, event.buttons ? event.movementY : 0)}>
    <div style=${{ transform: `rotateX(${tilt}deg) rotateZ(${turn}deg)` }}>${panels}</div>
  </div>`;
}

export function Pieces() {
  /** @type {Piece[] | null} */
  const pieces = useView("pieces", settledVersion());
  if (!pieces) return html`<p class="empty">Unfolding the pieces…</p>`;
  const scale = store.look.zoom * 0.9;
  return html`<div class="scrolls">${pieces.map(
    (piece) => html`<section class="panel" key=${piece.name}>
    <div class="narrow"><h2>${piece.name} <small>×${piece.count}</small></h2><${Model} piece=${piece} /></div>
    <div class="nets">${piece.nets.map(
      ({ name, path, folds, color, bounds: [left, top, right, bottom] }) => html`<figure>
      <svg viewBox="${left - 1} ${-bottom - 1} ${right - left + 2} ${bottom - top + 2}" width=${(right - left + 2) * scale}>
        <g transform="scale(1 -1)"><path d=${path} fill=${color} /><path class="folds" d=${folds} /></g>
      </svg><figcaption>${name}</figcaption>
    </figure>`,
    )}</div>
  </section>`,
  )}</div>`;
}
