// The whole deck in the layout as it now is, and which of its cards no longer fit.
import { useState } from "preact/hooks";
import { cardOf, game } from "../core/game.js";
import { classes, html } from "../core/html.js";
import { go } from "../core/place.js";
import { pictureAt, useAnswer } from "../core/server.js";
import { plural, sentence } from "../core/words.js";
import { Face, shapeOf } from "../parts/face.js";
import { useRoom } from "../parts/measuring.js";

const HEIGHT = 74;
const WIDEST = 110;
const GAP = 8;
const PAUSE = 60;

/** @param {{fit: CardFit}} props */
const CardLink = ({ fit }) =>
  html`<button class="link" onClick=${() => go({ card: fit.key }, false)}>${cardOf(fit.key)?.name}</button>`;

/** @param {{fits: CardFit[], noun: string}} props */
function Verdict({ fits, noun }) {
  const severity = (/** @type {CardFit} */ fit) => Number(fit.fault?.severity === "error");
  const faulty = fits.filter((fit) => fit.fault).sort((a, b) => severity(b) - severity(a) || b.excess - a.excess);
  const [worst] = faulty;
  if (worst?.fault) {
    const areAllTight = faulty.every((fit) => fit.fault?.code === "text-overflow");
    const trouble = faulty.length === 1 ? ["doesn't fit", "has a problem"] : ["don't fit", "have a problem"];
    return html`
      <i class="dot ${worst.fault.severity}" />
      <p>
        <b>${faulty.length} of ${plural(fits.length, noun)} ${trouble[areAllTight ? 0 : 1]}.</b>
        ${" "}
        ${faulty.length > 1 ? "The worst is " : "It is "}
        <${CardLink} fit=${worst} />. <span class="aside">${sentence(worst.fault.message)}</span>
      </p>
    `;
  }
  const [smallest] = fits.filter((fit) => fit.smallest).sort((a, b) => Number(a.smallest) - Number(b.smallest));
  return html`
    <i class="dot sound" />
    <p>
      <b>${fits.length === 1 ? "It fits." : `All ${plural(fits.length, noun)} fit.`}</b>
      ${
        smallest &&
        html` The smallest text is ${Number(smallest.smallest?.toFixed(1))} pt, on <${CardLink} fit=${smallest} />.`
      }
    </p>
  `;
}

/** @param {{deck: DeckView, card: CardView, side: "front" | "back", file: string, text: string}} props */
export function Strip({ deck, card, side, file, text }) {
  const { answer, refusal, isWaiting } = useAnswer(
    "deck_fit",
    { deck: deck.key, side, file, text },
    game.use().revision,
    PAUSE,
  );
  const [box, [width]] = useRoom();
  const [left, setLeft] = useState(0);
  const fits = answer ?? [];
  const scale = Math.min(HEIGHT / deck.size[1], WIDEST / deck.size[0]);
  const step = deck.size[0] * scale + GAP;
  const first = Math.max(Math.floor(left / step) - 2, 0);
  /** @param {CardFit} fit @param {number} number */
  function thumbnail(fit, number) {
    const other = cardOf(fit.key);
    return (
      other &&
      html`
        <button
          key=${fit.key}
          class=${classes("bare", fit.fault?.severity)}
          title=${other.name}
          aria-label=${other.name}
          aria-current=${fit.key === card.key}
          style=${{ left: `${(first + number) * step}px` }}
          onClick=${() => go({ card: fit.key }, false)}
        >
          <${Face}
            ...${shapeOf(deck, other, side)}
            scale=${scale}
            source=${fit.picture && pictureAt(fit.picture, 100)}
            label=""
          />
        </button>
      `
    );
  }
  const noun = ["card", "token"].includes(deck.kind) ? deck.kind : "face";
  const checking = html`<i class="dot" /><p>${refusal && !isWaiting ? refusal : "Checking every card…"}</p>`;
  return html`
    <div class="strip">
      <div class="verdict" role="status">
        ${isWaiting || refusal ? checking : html`<${Verdict} fits=${fits} noun=${noun} />`}
      </div>
      <div class="thumbnails" ref=${box} onScroll=${() => setLeft(box.current?.scrollLeft ?? 0)}>
        <div style=${{ width: `${fits.length * step}px` }}>
          ${fits.slice(first, first + Math.ceil(width / step) + 4).map(thumbnail)}
        </div>
      </div>
    </div>
  `;
}
