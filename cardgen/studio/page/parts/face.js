// One side of a card, token or board: cut out, or with its bleed, trim and safe zone showing.
import { html } from "../core/html.js";

export const BLEED = 3.175;

/**
 * The room that it takes, in millimetres.
 * @param {Size} size
 * @param {boolean} showsBleed
 * @returns {Size}
 */
export function extent([width, height], showsBleed) {
  const margin = showsBleed ? 2 * BLEED : 0;
  return [width + margin, height + margin];
}

/**
 * Along its picture's longer side.
 * @param {Size} size
 * @param {number} scale
 */
export const pixelsOf = (size, scale) => Math.max(...extent(size, true)) * scale;

/**
 * The transform that shrinks an outline to its safe zone.
 * @param {Size} size
 * @param {number} safe
 */
export function toSafeZone(size, safe) {
  const [across, down] = size.map((length) => 1 - (2 * safe) / length);
  return `translate(${safe} ${safe}) scale(${across} ${down})`;
}

/**
 * `scale` is in pixels to a millimetre.
 * @param {{
 *   size: Size,
 *   outline: string,
 *   safe?: number,
 *   source: string,
 *   scale: number,
 *   label: string,
 *   showsBleed?: boolean,
 * }} props
 */
export function Face({ size, outline, safe = 0, source, scale, label, showsBleed = false }) {
  const [width, height] = size;
  const [across, down] = extent(size, showsBleed);
  const cut = outline.replace(/-?[\d.]+(e-?\d+)?/g, (number) => (Number(number) * scale).toFixed(2));
  const frame = { width: across * scale, height: down * scale, clipPath: showsBleed ? "none" : `path("${cut}")` };
  const shift = showsBleed ? 0 : -BLEED * scale;
  const whole = { left: shift, top: shift, width: (width + 2 * BLEED) * scale, height: (height + 2 * BLEED) * scale };
  const guides = html`
    <svg viewBox="${-BLEED} ${-BLEED} ${across} ${down}" aria-hidden="true">
      <path class="trim" d=${outline} />
      <path class="safe" d=${outline} transform=${toSafeZone(size, safe)} />
    </svg>
  `;
  return html`
    <div class="face" style=${inPixels(frame)}>
      ${source && html`<img src=${source} alt=${label} draggable=${false} style=${inPixels(whole)} />`}
      ${showsBleed && guides}
    </div>
  `;
}

/** @param {Record<string, number | string>} style */
export const inPixels = (style) =>
  Object.fromEntries(
    Object.entries(style).map(([name, value]) => [name, typeof value === "number" ? `${value}px` : value]),
  );

/** @param {DeckView} deck @param {Pick<CardView, "outlines">} card @param {"front" | "back"} side */
export const shapeOf = (deck, card, side) => ({
  size: deck.size,
  safe: deck.safe,
  outline: card.outlines[side === "back" ? 1 : 0] ?? deck.outline,
});
