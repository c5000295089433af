// Every card, token and board, deck by deck.
import { useEffect } from "preact/hooks";
import { ACTIONS } from "../core/actions.js";
import { addCards, chosenCards } from "../core/cards.js";
import { useFindings } from "../core/checking.js";
import { game, redrawn } from "../core/game.js";
import { classes, html } from "../core/html.js";
import { sum } from "../core/lists.js";
import { look } from "../core/look.js";
import { go, link, linkTo, place } from "../core/place.js";
import { pictureAt } from "../core/server.js";
import { typing } from "../core/typing.js";
import { plural } from "../core/words.js";
import { dropArt } from "../parts/art.js";
import { ActionButton, FileButton } from "../parts/buttons.js";
import { extent, Face, pixelsOf, shapeOf } from "../parts/face.js";
import { Empty, worstByCard } from "../parts/faults.js";
import { Icon } from "../parts/icons.js";
import { Menu } from "../parts/inputs.js";
import { droppedFiles, matchPictures } from "../parts/many_pictures.js";
import { Rows } from "../parts/rows.js";
import { SearchBox, Tick, Zoom } from "../parts/tools.js";
import { PullButton } from "./tasks.js";

const GAP = 18;
const EDGE = 20;
const CAPTION = 48;
const BETWEEN_SIDES = 6;
const NARROWEST = 96;

/** @typedef {{worst: Map<string, string>, typedOn: Set<string>, isOnlyToLookAt?: boolean}} Marks */

/** @param {{card: CardView, deck: DeckView, scale: number, width: number, marks: Marks}} props */
function Tile({ card, deck, scale, width, marks }) {
  /** @type {("front" | "back")[]} */
  const sides = look.value.backs && card.back ? ["front", "back"] : ["front"];
  const severity = marks.worst.get(card.key);
  const count = card.count ? `×${card.count}${card.soldIn && ` in ${card.soldIn}`}` : "not printed";
  const kinds = classes("tile", redrawn.value.has(card.key) && "changed", (card.isStale || !card.count) && "faint");
  /** @param {"front" | "back"} side */
  const face = (side) => html`
    <${Face}
      ...${shapeOf(deck, card, side)}
      scale=${scale}
      showsBleed=${look.value.trim}
      source=${card[side] && pictureAt(card[side], pixelsOf(deck.size, scale))}
      label=${side === "back" ? "Its back" : ""}
    />
  `;
  return html`
    <a
      class=${kinds}
      data-card=${card.key}
      href=${marks.isOnlyToLookAt ? null : link({ card: card.key, near: "" })}
      style=${{ width: `${width}px` }}
      onDrop=${(/** @type {DragEvent} */ event) => marks.isOnlyToLookAt || dropArt(event, card)}
    >
      <span class="faces">${sides.map(face)}</span>
      <span class="caption">
        ${severity && html`<i class="dot ${severity}" role="img" aria-label=${severity} />`}
        <b>${card.name}</b>
        <small class=${marks.typedOn.has(card.key) ? "unsaved" : ""}>
          ${marks.typedOn.has(card.key) ? "unsaved" : count}
        </small>
      </span>
    </a>
  `;
}

/** @param {{deck: DeckView, cards: CardView[], isOnlyToLookAt?: boolean}} props */
function DeckHeading({ deck, cards, isOnlyToLookAt }) {
  const own = cards.filter((card) => !card.soldIn);
  const copies = sum(own.map((card) => card.count));
  const elsewhere = own.length < cards.length && `, and ${cards.length - own.length} more in expansions`;
  const isOpen = !isOnlyToLookAt && !game.value.isReadOnly;
  async function add() {
    const [card] = await addCards(deck, 1);
    if (card) go({ card, field: "name", search: "" });
  }
  return html`
    <div class="heading">
      <h2>
        ${deck.name} <small>
          ${plural(own.length, "design")}
          ${deck.kind !== "die" && `, ${copies} in all`}
          ${elsewhere}
        </small>
      </h2>
      <span class="line">
        ${
          isOpen &&
          deck.canGrow &&
          html`
            <button class="quiet" onClick=${add}>
              <${Icon} name="plus" />Add<span class="roomy"> a ${deck.kind}</span>
            </button>
          `
        }
        ${
          !isOnlyToLookAt &&
          html`
            <a
              class="button quiet square"
              title="Settings"
              aria-label="Settings of ${deck.name}"
              href=${linkTo({ view: "settings", at: JSON.stringify([deck.section, deck.ownName]) })}
            >
              <${Icon} name="settings" />
            </a>
          `
        }
      </span>
    </div>
  `;
}

/** @param {DeckView} deck @param {CardView[]} cards @param {number} room @param {Marks} marks */
function rowsOf(deck, cards, room, marks) {
  const [across, down] = extent(deck.size, look.value.trim);
  const sides = look.value.backs && cards.some((card) => card.back) ? 2 : 1;
  const { zoom } = look.value;
  const enlargement = deck.kind === "token" ? 1.3 : 1;
  const least = deck.kind === "die" ? NARROWEST : 0;
  const wanted = Math.max(across * zoom * enlargement, least);
  const between = BETWEEN_SIDES * (sides - 1);
  const columns = Math.max(1, Math.round((room + GAP) / (Math.max(wanted * sides + between, NARROWEST) + GAP)));
  // The columns share the room, and their cards grow or shrink a little to fill them.
  const width = Math.floor((room + GAP) / columns - GAP);
  const scale = Math.min((width - between) / sides, wanted * 1.25) / across;
  const heading = () => html`<${DeckHeading} deck=${deck} cards=${cards} isOnlyToLookAt=${marks.isOnlyToLookAt} />`;
  /** @type {import("../parts/rows.js").Row[]} */
  const rows = [{ key: deck.key, height: 60, draw: heading }];
  for (let first = 0; first < cards.length; first += columns) {
    const line = cards.slice(first, first + columns);
    rows.push({
      key: `${deck.key} ${first}`,
      ids: line.map((card) => card.key),
      height: Math.ceil(down * scale + CAPTION),
      draw: () => line.map((card) => html`<${Tile} key=${card.key} ...${{ card, deck, scale, width, marks }} />`),
    });
  }
  return rows;
}

/** @param {{cards: CardView[], isOnlyToLookAt?: boolean}} props */
export function Tiles({ cards, isOnlyToLookAt }) {
  for (const store of [look, redrawn]) store.use();
  const { near } = place.use();
  const typedOn = new Set([...typing.use().values()].map((typed) => typed.key));
  const marks = { worst: worstByCard(useFindings().problems), typedOn, isOnlyToLookAt };
  // The focus comes back to the card that was open.
  useEffect(() => {
    const tile = near && document.querySelector(`[data-card="${CSS.escape(near)}"]`);
    if (tile instanceof HTMLElement) tile.focus({ preventScroll: true });
  }, [near]);
  if (!cards.length) return html`<${NoCards} />`;
  const byDeck = Map.groupBy(cards, (card) => card.deck);
  const decks = game.value.decks.filter((deck) => byDeck.has(deck.key));
  /** @param {number} width */
  const rows = (width) => decks.flatMap((deck) => rowsOf(deck, byDeck.get(deck.key) ?? [], width - 2 * EDGE, marks));
  return html`<${Rows} name="gallery ${location.hash.slice(0, 18)}" rows=${rows} wanted=${near} />`;
}

export function NoCards() {
  const { items, isChecking, findings } = game.value;
  if (items.length) {
    return html`
      <${Empty}>
        <p>Nothing here has “${place.value.search}” in it.</p>
        <a href=${link({ search: "", deck: "" })}>Show everything</a>
      <//>
    `;
  }
  if (isChecking) return html`<${Empty} isWaiting>Drawing the game…<//>`;
  if (findings.errors) {
    return html`
      <${Empty}>
        <p>The game can't be read.</p>
        <a href=${link({ problems: "open" })}>See why</a>
      <//>
    `;
  }
  return html`
    <${Empty}>
      <p>This game has no cards yet.</p>
      <a href=${linkTo({ view: "settings" })}>Add a deck</a>
    <//>
  `;
}

export function Gallery() {
  const { decks } = game.use();
  const { deck = "" } = place.use();
  const onDrop = async (/** @type {DragEvent} */ event) => matchPictures(await droppedFiles(event));
  return html`
    <div class="view" onDrop=${onDrop}>
      <div class="tools">
        <${SearchBox} />
        <${Menu}
          aria-label="Deck"
          value=${deck}
          offers=${[["", "Everything"], ...decks.map((each) => [each.key, each.name])]}
          onDone=${(/** @type {string} */ key) => go({ deck: key })}
        />
        <span class="roomy"><${ActionButton} action=${ACTIONS.replace} /></span>
        ${
          !game.value.isReadOnly &&
          html`
            <span
              class="roomy"
              title="Each picture goes to the card that has its name. You can drop a whole folder here."
            >
              <${FileButton} kind="quiet" multiple accept="image/*" onFiles=${matchPictures}>Add pictures…<//>
            </span>
          `
        }
        <${PullButton} />
        <span class="gap" />
        <${Tick} name="backs" label="Backs" />
        <span class="roomy line"><${Tick} name="trim" label="Bleed" /><${Zoom} /></span>
      </div>
      <${Tiles} cards=${chosenCards()} />
    </div>
  `;
}
