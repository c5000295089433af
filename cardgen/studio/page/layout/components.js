// Chooses one of the game's own cards, tokens or boards, to show in a drawing.
import { useState } from "preact/hooks";
import { game } from "../core/game.js";
import { html, withValue } from "../core/html.js";
import { complain } from "../core/notices.js";
import { ask, pictureAt, reasonOf } from "../core/server.js";
import { folded } from "../core/words.js";
import { Dialog } from "../parts/dialog.js";
import { Face, pixelsOf, shapeOf } from "../parts/face.js";

const SIDE = 110;
const MOST_IN_A_DECK = 60;

/** @param {{onChoose: (link: string, size: Size) => void, onClose: () => void}} props */
export function ComponentPicker({ onChoose, onClose }) {
  const { decks, items, expansion } = game.use();
  const [words, setWords] = useState("");
  // An expansion can show the base game's cards, but not the other way round.
  const known = items.filter((card) => card.count && (expansion || !card.soldIn));
  const matching = known.filter((card) => folded(card.name).includes(folded(words)));
  const byDeck = Map.groupBy(matching, (card) => card.deck);
  /** @param {DeckView} deck @param {CardView} card @param {"front" | "back"} side */
  function offer(deck, card, side) {
    const scale = SIDE / Math.max(...deck.size, 40);
    const choose = () =>
      ask("picture_link", { key: card.key, side }).then(
        (link) => onChoose(link, deck.size),
        (error) => complain(reasonOf(error)),
      );
    return html`
      <li key=${card.key + side}>
        <button class="quiet" onClick=${choose}>
          <${Face}
            ...${shapeOf(deck, card, side)}
            scale=${scale}
            source=${card[side] && pictureAt(card[side], pixelsOf(deck.size, scale))}
            label=""
          />
          ${side === "back" ? "Face down" : card.name}
        </button>
      </li>
    `;
  }
  /** @param {DeckView} deck */
  function section(deck) {
    const cards = byDeck.get(deck.key) ?? [];
    const shown = cards.slice(0, MOST_IN_A_DECK);
    const unlikeBacks = new Map(shown.toReversed().map((card) => [card.back, card]));
    const backs = shown.filter((card) => card.back && unlikeBacks.get(card.back) === card);
    return html`
      <h3>${deck.name}</h3>
      <ul class="layouts components">
        ${backs.map((card) => offer(deck, card, "back"))}
        ${shown.map((card) => offer(deck, card, "front"))}
      </ul>
      ${
        cards.length > shown.length &&
        html`<p class="aside">Search to see the other ${cards.length - shown.length}.</p>`
      }
    `;
  }
  return html`
    <${Dialog} title="Show a card, token or board" size="large" onClose=${onClose}>
      <input type="search" aria-label="Search" placeholder="Search" onInput=${withValue(setWords)} />
      ${decks.filter((deck) => deck.kind !== "box" && byDeck.has(deck.key)).map(section)}
    <//>
  `;
}
