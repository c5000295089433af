// Every card, token and board, deck by deck.
import { extent, Face } from "./face.js";
import { worstOf } from "./problems.js";
import { Rows } from "./rows.js";
import { pictureAt } from "./server.js";
import { act, chosenItems, go, link, place, plural, store } from "./store.js";
import { html } from "./vendor/preact.js";

const [GAP, EDGE, CAPTION, NARROWEST] = [18, 20, 50, 96];

/** @param {string} action @param {string} key */
export async function addCard(action, key) {
  const result = await act(action, { key });
  if (result) go({ card: result.key });
}

/** @param {{item: Item, deck: Deck, scale: number, width: number, severity?: string}} props */
function Tile({ item, deck, scale, width, severity }) {
  const pixels = (Math.max(...deck.size) + 2 * store.game.bleed) * scale;
  const sides = store.look.backs && item.back ? [item.front, item.back] : [item.front];
  const marks = [store.changed.has(item.key) && "changed", item.isStale && "stale", !item.count && "unprinted"];
  return html`<a class="tile ${marks.filter(Boolean).join(" ")}" href=${link({ card: item.key })} style=${{ width }}>
    <span class="faces">
      ${sides.map((name, side) => html`<${Face} deck=${{ ...deck, outline: item.outlines[side] ?? deck.outline }} scale=${scale} source=${name && pictureAt(name, pixels)} label=${side ? "Its back" : ""} />`)}
    </span>
    <span class="caption">
      ${severity && html`<i class="dot ${severity}" role="img" aria-label=${severity} />`}
      <b>${item.name}</b><small>${store.typing[item.key] ? "unsaved" : item.count ? `×${item.count}` : "left out"}</small>
    </span>
  </a>`;
}

/** @param {Deck} deck @param {Item[]} items @param {number} room @param {Map<string, string>} worst */
function rowsOf(deck, items, room, worst) {
  const [across, down] = extent(deck);
  const sides = store.look.backs && items.some((item) => item.back) ? 2 : 1;
  const scale = Math.min(store.look.zoom * (deck.kind === "token" ? 1.3 : 1), (room - 6 * sides) / sides / across);
  const width = Math.max(across * scale * sides + 6 * (sides - 1), NARROWEST);
  const columns = Math.max(1, Math.floor((room + GAP) / (width + GAP)));
  const last = store.game.items.findLast((item) => item.deck === deck.key);
  const copies = items.reduce((sum, item) => sum + item.count, 0);
  const heading = () => html`<h2>${deck.name} <small>${plural(items.length, "design")}, ${copies} in all</small></h2>
    ${["card", "token"].includes(deck.kind) && last && html`<button class="quiet" onClick=${() => addCard("add", last.key)}>+ Add a ${deck.kind}</button>`}`;
  const lines = Array.from({ length: Math.ceil(items.length / columns) }, (_, n) => items.slice(n * columns, (n + 1) * columns));
  return [
    { key: deck.key, height: 60, draw: () => html`<div class="heading">${heading()}</div>` },
    ...lines.map((line, n) => ({
      key: `${deck.key} ${n}`,
      ids: line.map((item) => item.key),
      height: Math.ceil(down * scale + CAPTION),
      draw: () => line.map((item) => html`<${Tile} key=${item.key} ...${{ item, deck, scale, width }} severity=${worst.get(item.key)} />`),
    })),
  ];
}

export function Gallery() {
  const [items, worst] = [chosenItems(), worstOf(store.game.problems)];
  if (!items.length) return html`<${Nothing} />`;
  const byDeck = Map.groupBy(items, (item) => item.deck);
  /** @param {number} width */
  const rows = (width) =>
    store.game.decks.flatMap((deck) => (byDeck.has(deck.key) ? rowsOf(deck, byDeck.get(deck.key) ?? [], width - 2 * EDGE, worst) : []));
  return html`<${Rows} name="gallery" rows=${rows} />`;
}

export function Nothing() {
  const isFiltered = store.game.items.length > 0;
  return html`<p class="empty">
    ${isFiltered ? `Nothing here has “${place("search")}” in it.` : store.game.isChecking ? "Drawing the game…" : "The game can't be read: see its problems."}
    ${isFiltered && html` <a href=${link({ search: "", deck: "" })}>Show everything</a>`}
  </p>`;
}
