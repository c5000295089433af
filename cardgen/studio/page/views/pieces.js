// Whatever is cut and folded, turning under the pointer beside its nets. The browser does the hiding of faces.
import { useRef, useState } from "preact/hooks";
import { game } from "../core/game.js";
import { html } from "../core/html.js";
import { look } from "../core/look.js";
import { useAnswer } from "../core/server.js";
import { Empty, LastGood } from "../parts/faults.js";
import { Zoom } from "../parts/tools.js";

const STAGE = 280;
const LIGHT = [-0.35, -0.55, 0.76];

/** @param {{piece: PieceView}} props */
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
  const panels = piece.panels.map(
    ({ path, bounds: [left, top, right, bottom], color, frame: [across, up, normal, corner] }, order) => {
      // A piece's y runs to its left, and the page's runs down. Of two faces that touch, the later part shows.
      const origin = corner.map(
        (value, axis) => (value + across[axis] * left + up[axis] * top) * (1 + order * 4e-4) * scale,
      );
      const matrix = [across, up, normal, origin].flatMap(([x, y, z], column) => [x, -y, z, column === 3 ? 1 : 0]);
      const light = Math.abs(normal.reduce((sum, value, axis) => sum + value * LIGHT[axis], 0));
      return html`
        <svg
          viewBox="${left} ${top} ${right - left} ${bottom - top}"
          width=${(right - left) * scale}
          height=${(bottom - top) * scale}
          style=${{ transform: `matrix3d(${matrix})` }}
        >
          <path d=${path} fill="color-mix(in srgb, ${color} ${Math.round(62 + 48 * Math.min(light, 0.79))}%, black)" />
        </svg>
      `;
    },
  );
  return html`
    <div
      class="model"
      tabindex="0"
      role="img"
      aria-label="${piece.name}, which the arrow keys turn"
      onKeyDown=${onKeyDown}
      onPointerMove=${(/** @type {PointerEvent} */ event) => move(event.movementX, event.buttons ? event.movementY : 0)}
    >
      <div style=${{ transform: `rotateX(${tilt}deg) rotateZ(${turn}deg)` }}>${panels}</div>
    </div>
  `;
}

/** @param {{net: NetView, scale: number}} props */
function Net({ net: { name, path, folds, color, bounds }, scale }) {
  const [left, top, right, bottom] = bounds;
  return html`
    <figure>
      <svg
        viewBox="${left - 1} ${-bottom - 1} ${right - left + 2} ${bottom - top + 2}"
        width=${(right - left + 2) * scale}
      >
        <g transform="scale(1 -1)">
          <path d=${path} fill=${color} />
          <path class="folds" d=${folds} />
        </g>
      </svg>
      <figcaption>${name}</figcaption>
    </figure>
  `;
}

export function Pieces() {
  const { answer, refusal } = useAnswer("pieces", {}, game.use().revision);
  const scale = look.use().zoom * 0.9;
  const lastGood = useRef(/** @type {PieceView[]} */ ([]));
  if (!answer) return html`<${Empty} isWaiting=${!refusal}>${refusal || "Unfolding the pieces…"}<//>`;
  const isStale = answer.hasErrors && answer.pieces.length < lastGood.current.length;
  if (!isStale) lastGood.current = answer.pieces;
  /** @param {PieceView} piece */
  const panel = (piece) => html`
    <section class="panel piece" key=${piece.name}>
      <div>
        <h3>${piece.name} <small>×${piece.count}</small></h3>
        <${Model} piece=${piece} />
      </div>
      <div class="nets">${piece.nets.map((net) => html`<${Net} net=${net} scale=${scale} />`)}</div>
    </section>
  `;
  return html`
    <div class="view">
      <div class="tools">
        <span class="aside">Drag a piece to turn it. Its guide and cut files are under Print.</span>
        <span class="gap" />
        <${Zoom} />
      </div>
      ${isStale && html`<${LastGood} what="pieces" />`}
      <div class="scrolls">${lastGood.current.map(panel)}</div>
    </div>
  `;
}
