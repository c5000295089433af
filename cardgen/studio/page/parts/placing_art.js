// Dragging and zooming a card's picture in its window.
import { useRef } from "preact/hooks";
import { html } from "../core/html.js";
import { useAnswer } from "../core/server.js";
import { textOf, typeAll, typedOn } from "../core/typing.js";
import { BLEED, extent, inPixels } from "./face.js";

const MOST_ZOOM = 6;

/**
 * Over the card's face. It is there only if that shows a photo.
 * @param {{card: CardView, deck: DeckView, field: string, scale: number, showsBleed: boolean}} props
 */
export function PlacingArt({ card, deck, field, scale, showsBleed }) {
  const zoomField = `${field}_zoom`;
  const focusField = `${field}_focus`;
  const typed = Object.entries(typedOn(card.key)).filter(([name]) => name.startsWith(field));
  const isPhoto = /\.\w+$/.test(textOf(card, field));
  const request = isPhoto ? { key: card.key, fields: Object.fromEntries(typed), field } : null;
  const art = useAnswer("art_window", request, card.front, 300).answer;
  // The server's answer lags behind a drag, so the place that was last typed is kept here.
  const held = useRef({ art, zoom: 1, focus: [0.5, 0.5], pointer: /** @type {number[] | null} */ (null) }).current;
  if (art !== held.art && art && !held.pointer) Object.assign(held, { art, zoom: art.zoom, focus: art.focus });
  if (!art || !isPhoto) return null;
  const [x, y, width, height] = art.window;
  const { picture } = art;

  /** @param {number} zoom @param {number[]} focus */
  function place(zoom, focus) {
    // Past these, the picture would leave a gap in its window.
    const margins = [width, height].map((side, axis) => Math.min(side / (2 * picture[axis] * zoom), 0.5));
    Object.assign(held, {
      zoom,
      focus: focus.map((share, axis) => Math.min(Math.max(share, margins[axis]), 1 - margins[axis])),
    });
    typeAll(`typing the place of the picture of ${card.name}`, [
      { card, field: zoomField, text: String(Number(zoom.toFixed(2))) },
      { card, field: focusField, text: held.focus.map((share) => `${Number((share * 100).toFixed(1))}%`).join(" ") },
    ]);
  }
  /** @param {number[]} pixels */
  const shift = (pixels) =>
    place(
      held.zoom,
      held.focus.map((share, axis) => share - pixels[axis] / scale / (picture[axis] * held.zoom)),
    );

  /** @param {PointerEvent & From<HTMLElement>} event */
  function onPointer({ type, clientX, clientY, pointerId, currentTarget }) {
    if (type === "pointerdown") currentTarget.setPointerCapture(pointerId);
    else if (type === "pointermove" && held.pointer) shift([clientX - held.pointer[0], clientY - held.pointer[1]]);
    held.pointer = type === "pointerdown" || (type === "pointermove" && held.pointer) ? [clientX, clientY] : null;
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const step = { ArrowLeft: [-6, 0], ArrowRight: [6, 0], ArrowUp: [0, -6], ArrowDown: [0, 6] }[event.key];
    if (!step) return;
    event.preventDefault();
    shift(step);
  }
  const offset = showsBleed ? BLEED : 0;
  const left = Math.max(x + offset, 0);
  const top = Math.max(y + offset, 0);
  const [across, down] = extent(deck.size, showsBleed);
  const right = Math.min(x + offset + width, across);
  const bottom = Math.min(y + offset + height, down);
  return html`
    <div
      class="art-window"
      style=${inPixels({
        left: left * scale,
        top: top * scale,
        width: (right - left) * scale,
        height: (bottom - top) * scale,
      })}
    >
      <div
        tabindex="0"
        role="application"
        aria-label="The picture. Drag it, or use the arrow keys."
        onKeyDown=${onKeyDown}
        onPointerDown=${onPointer}
        onPointerMove=${onPointer}
        onPointerUp=${onPointer}
        onPointerCancel=${onPointer}
      />
      <input
        type="range"
        aria-label="Zoom the picture"
        min="1"
        max=${Math.max(MOST_ZOOM, held.zoom)}
        step="0.02"
        value=${held.zoom}
        onInput=${(/** @type {From} */ event) => place(event.currentTarget.valueAsNumber, held.focus)}
      />
    </div>
  `;
}
