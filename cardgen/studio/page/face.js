// One side of a card, token or board: cut out, or with its bleed, trim and safe zone showing.
import { store } from "./store.js";
import { html } from "./vendor/preact.js";

/** The room that it takes, in millimetres. @param {Deck} deck @returns {Size} */
export function extent({ size: [width, height] }) {
  const margin = store.look.trim ? 2 * store.game.bleed : 0;
  return [width + margin, height + margin];
}

/** `scale` is in pixels to a millimetre. @param {{deck: Deck, source: string, scale: number, label: string}} props */
export function Face({ deck, source, scale, label }) {
  const [width, height] = deck.size;
  const [bleed, { trim }] = [store.game.bleed, store.look];
  const [across, down] = extent(deck);
  const outline = deck.outline.replace(/-?[\d.]+(e-?\d+)?/g, (number) => (Number(number) * scale).toFixed(2));
  const shift = trim ? 0 : -bleed * scale;
  const inset = `translate(${deck.safe} ${deck.safe}) scale(${1 - (2 * deck.safe) / width} ${1 - (2 * deck.safe) / height})`;
  return html`<div class="face" style=${{ width: across * scale, height: down * scale, clipPath: trim ? "none" : `path("${outline}")` }}>
    ${
      source &&
      html`<img src=${source} alt=${label} draggable=${false}
      style=${{ left: shift, top: shift, width: (width + 2 * bleed) * scale, height: (height + 2 * bleed) * scale }} />`
    }
    ${
      trim &&
      html`<svg viewBox="${-bleed} ${-bleed} ${across} ${down}" aria-hidden="true">
      <path class="trim" d=${deck.outline} /><path class="safe" d=${deck.outline} transform=${inset} />
    </svg>`
    }
  </div>`;
}
