// One deck as a spreadsheet, to compare and change many cards.

import { render } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { addCards, cardsOnShow, nameOf, remove, searched } from "../core/cards.js";
import { useFindings } from "../core/checking.js";
import { cardOf, deckOf, game } from "../core/game.js";
import { html } from "../core/html.js";
import { sum } from "../core/lists.js";
import { askDesigner, complain } from "../core/notices.js";
import { gameId, go, place } from "../core/place.js";
import { useAnswer } from "../core/server.js";
import { keptStore } from "../core/store.js";
import { revert, textOf, typeAll, typedIn, typing } from "../core/typing.js";
import { plural, sentence } from "../core/words.js";
import { IconButton } from "../parts/buttons.js";
import { worstByCard } from "../parts/faults.js";
import { Icon } from "../parts/icons.js";
import { Menu } from "../parts/inputs.js";
import { SearchBox } from "../parts/tools.js";
import { LiveCard } from "./card.js";
import { NoCards } from "./gallery.js";
import { arranged, ColumnChoices, copiesOf, NewColumn, removeColumn, totalOf } from "./table_columns.js";

/** @typedef {import("../parts/grid.js").Area} Area */

// In pixels.
const LETTER = 7.6;
const NARROWEST = 78;
const WIDEST = 340;

const FIRST_COLUMNS = ["type", "cost", "art", "text"].map((field) => ({ field, label: field }));
/** By deck, as they were last shown. A block that is pasted again must fall in the same columns. */
const orders = keptStore(`columns ${gameId}`, /** @type {Record<string, string[]>} */ ({}));

/**
 * Its own, and any that have been typed in or added here.
 * @param {DeckView} deck
 * @param {CardView[]} cards
 * @param {ColumnView[]} added
 */
function columnsOf(deck, cards, added) {
  const keys = new Set(cards.map((card) => card.key));
  const typed = [...typing.value.values()]
    .filter(({ key }) => keys.has(key))
    .map(({ field }) => ({ field, label: field }));
  const isNew = deck.kind === "card" && deck.canGrow && !deck.hasHeaders && deck.columns.length < 2;
  const count = deck.canGrow ? [{ field: "count", label: "count" }] : [];
  const all = [...deck.columns, ...count, ...(isNew ? FIRST_COLUMNS : []), ...added, ...typed];
  const distinct = all.filter((column, n) => all.findIndex((each) => each.field === column.field) === n);
  // A spreadsheet has an order of its own.
  const inSheet = deck.hasHeaders ? deck.columns.map(({ field }) => field) : [];
  const order = [...inSheet, ...(orders.value[deck.key] ?? [])];
  const rank = (/** @type {ColumnView} */ { field }) => (order.includes(field) ? order.indexOf(field) : order.length);
  return distinct.toSorted((a, b) => rank(a) - rank(b));
}

/** @param {ColumnView} column @param {CardView[]} cards */
function widthOf({ field, label }, cards) {
  const longest = cards.reduce((most, card) => Math.max(most, textOf(card, field).length), label.length + 3);
  return Math.min(
    Math.max(longest * LETTER + 24, NARROWEST),
    field === "name" ? Math.min(WIDEST, innerWidth / 3) : WIDEST,
  );
}

/** @param {{deck: DeckView, cards: CardView[], columns: ColumnView[], area: Area | null}} props */
function Totals({ deck, cards, columns, area }) {
  const all = cardsOnShow().filter((card) => card.deck === deck.key);
  const own = all.filter((card) => !card.soldIn);
  const copies = sum(own.map(copiesOf));
  const selected = area ? cards.slice(area.top, area.bottom + 1) : [];
  const texts = selected.flatMap((card) =>
    columns.slice(area?.left, (area?.right ?? 0) + 1).map(({ field }) => textOf(card, field)),
  );
  const numbers = texts
    .filter((text) => text.trim())
    .map(Number)
    .filter(Number.isFinite);
  const total = sum(numbers);
  const round = (/** @type {number} */ number) => Number(number.toFixed(2)).toLocaleString("en");
  return html`
    <div class="totals aside">
      <span>
        ${cards.length < all.length && `${cards.length} of `}
        ${plural(all.length, "design")}
      </span>
      <span>
        ${plural(copies, "copy", "copies")}
        ${own.length < all.length && " in the base game"}
        ${deck.expected && !game.value.expansion && `, and ${deck.expected} expected`}
      </span>
      <span class="gap" />
      ${
        numbers.length > 1 && html`<span>Selected: sum ${round(total)}, average ${round(total / numbers.length)}</span>`
      }
    </div>
  `;
}

/** @param {{deck: DeckView}} props */
function DeckTable({ deck }) {
  const { items, revision, isReadOnly, decks } = game.use();
  const { sort, filters, search, near } = place.use();
  const typed = typing.use();
  const { problems } = useFindings();
  const rights = useAnswer("cell_rights", { deck: deck.key }, revision).answer;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [grid, setGrid] = useState(/** @type {import("../parts/grid.js").Grid | null} */ (null));
  const [area, setArea] = useState(/** @type {Area | null} */ (null));
  const [added, setAdded] = useState(/** @type {ColumnView[]} */ ([]));
  const [dialog, setDialog] = useState(/** @type {ColumnView | "new" | null} */ (null));
  const own = useMemo(() => cardsOnShow().filter((card) => card.deck === deck.key), [items]);
  // By what is saved, so that a row stays put while it is being typed in.
  const cards = useMemo(() => arranged(searched(own)), [own, sort, filters, search]);
  const columns = columnsOf(deck, own, added);
  const order = columns.map(({ field }) => field);
  useEffect(() => orders.change({ [deck.key]: order }), [String(order)]);

  /** @param {CardView} card @param {string} field */
  function whyLocked(card, field) {
    if (isReadOnly) return "This is an example. Make a copy to change it.";
    const right = rights?.[card.key];
    const isKnown = deck.columns.some((column) => column.field === field) || field === "count";
    return sentence(right?.locked[isKnown ? field : ""] ?? "");
  }

  /** @param {string} name @param {import("../parts/grid.js").Entry[]} entries */
  async function onFill(name, entries) {
    const beyond =
      entries.reduce((most, { column, text }) => Math.max(most, text ? column + 1 : 0), 0) - columns.length;
    if (beyond > 0) {
      return complain(
        `Nothing was pasted, since that needs ${plural(beyond, "more column")}. Add what is missing, and paste again.`,
      );
    }
    const rows = [...cards];
    const missing = entries.reduce((most, entry) => Math.max(most, entry.row + 1), 0) - rows.length;
    if (missing > 0 && deck.canGrow) {
      const adding = `Add ${plural(missing, deck.kind)}`;
      const answer = await askDesigner(
        "There are more rows than cards",
        `${plural(missing, "row")} would fall below the last.`,
        [adding],
      );
      const keys = answer ? await addCards(deck, missing) : [];
      if (!keys.length) return;
      rows.push(...keys.flatMap((key) => cardOf(key) ?? []));
    }
    const inside = entries.filter(({ row, column }) => rows[row] && columns[column]);
    const cells = inside.map(({ row, column, text }) => ({ card: rows[row], field: columns[column].field, text }));
    const changing = cells.filter(({ card, field, text }) => text !== textOf(card, field));
    const refused = changing.filter(({ card, field }) => whyLocked(card, field));
    const taken = changing.filter(({ card, field }) => !whyLocked(card, field));
    typeAll(
      name,
      taken.map((cell) => ({ ...cell, isShared: rights?.[cell.card.key]?.shared.includes(cell.field) })),
    );
    if (refused.length) {
      complain(`${plural(refused.length, "cell")} can't be changed. ${whyLocked(refused[0].card, refused[0].field)}`);
    } else if (missing > 0 && !deck.canGrow) complain(`${plural(missing, "row")} fell outside the table.`);
  }

  const listener = useRef({ onFill, onSelect: setArea, onRefusal: complain }).current;
  listener.onFill = onFill;
  useEffect(() => {
    const made = import("../parts/grid.js").then(({ Grid }) => box.current && new Grid(box.current, listener));
    made.then(setGrid);
    return () => made.then((each) => each?.destroy());
  }, []);
  useEffect(() => {
    const worst = worstByCard(problems);
    /** @param {ColumnView} column */
    function head(column) {
      const element = Object.assign(document.createElement("div"), { className: "column-head" });
      render(
        html`
          <span>${column.label.replaceAll("_", " ")}</span>
          <${IconButton} icon="down" label="Sort or filter by ${column.label}" onClick=${() => setDialog(column)} />
        `,
        element,
      );
      return element;
    }
    /** @param {CardView} card @param {string} field @param {number} number */
    function cell(card, field, number) {
      const isShared = rights?.[card.key]?.shared.includes(field);
      const tip = whyLocked(card, field);
      const lock = tip && !isReadOnly ? "locked" : "";
      return {
        text: textOf(card, field),
        mark: typedIn(card.key, field) ? "typed" : lock,
        tip: tip || (isShared ? "Other cards share this." : ""),
        dot: number ? "" : worst.get(card.key),
      };
    }
    grid?.show(
      columns.map((column) => ({
        field: column.field,
        width: widthOf(column, own),
        total: totalOf(column, cards),
        head: () => head(column),
      })),
      cards.map((card) => ({ key: card.key, cells: columns.map(({ field }, n) => cell(card, field, n)) })),
    );
  }, [grid, cards, typed, rights, added, problems, deck]);
  useEffect(() => grid?.select(near ?? null, added.at(-1)?.field ?? "name"), [grid, near, added]);

  const selected = area ? cards.slice(area.top, area.bottom + 1) : [];
  const fields = columns.slice(area?.left, (area?.right ?? 0) + 1).map((column) => column.field);
  const revertible = selected.flatMap((card) => fields.flatMap((field) => typedIn(card.key, field) ?? []));
  const canRemove = selected.length > 0 && selected.every((card) => rights?.[card.key]?.canGo ?? true);
  async function addRow() {
    const [key] = await addCards(deck, 1);
    if (key) go({ near: key, search: "", filters: "" }, false);
  }
  /** @param {ColumnView} column */
  async function dropColumn(column) {
    setDialog(null);
    if (await removeColumn(deck, column)) setAdded(added.filter((each) => each.field !== column.field));
  }
  const changes = html`
    ${deck.canGrow && html`<button class="quiet" onClick=${addRow}><${Icon} name="plus" />Row</button>`}
    <button class="quiet" onClick=${() => setDialog("new")}><${Icon} name="plus" />Column</button>
    <button class="quiet" title="Ctrl+D" onClick=${() => grid?.fillDown()}>Fill down</button>
    ${revertible.length > 0 && html`<button class="quiet" onClick=${() => revert(revertible)}>Revert</button>`}
    ${
      deck.canGrow &&
      html`
        <${IconButton}
          icon="bin"
          label="Remove the selected rows"
          disabled=${!canRemove}
          onClick=${() => remove(selected)}
        />
      `
    }
  `;
  return html`
    <div class="view">
      <div class="tools">
        <${Menu}
          aria-label="Deck"
          value=${deck.key}
          offers=${decks.map((each) => [each.key, each.name])}
          onDone=${(/** @type {string} */ key) => go({ deck: key, sort: "", filters: "", near: "" })}
        />
        <${SearchBox} />
        ${!isReadOnly && changes}
        ${
          (sort || filters) &&
          html`
            <button class="quiet" aria-pressed="true" onClick=${() => go({ sort: "", filters: "" }, false)}>
              ${filters ? "Filtered" : "Sorted"}
              <${Icon} name="close" />
            </button>
          `
        }
      </div>
      <div class="fills with-card">
        <div class="grid" ref=${box} />
        ${
          selected[0] &&
          html`
            <div class="beside roomy">
              <button class="quiet" onClick=${() => go({ card: selected[0].key, field: fields[0] })}>
                Open ${nameOf(selected[0])}
              </button>
              <${LiveCard} key=${selected[0].key} card=${selected[0]} deck=${deck} />
            </div>
          `
        }
      </div>
      <${Totals} ...${{ deck, cards, columns, area }} />
      ${
        dialog === "new" &&
        html`
          <${NewColumn}
            columns=${columns}
            onAdd=${(/** @type {ColumnView} */ column) => setAdded([...added, column])}
            onClose=${() => setDialog(null)}
          />
        `
      }
      ${
        dialog &&
        dialog !== "new" &&
        html`
          <${ColumnChoices}
            deck=${deck}
            column=${dialog}
            cards=${own}
            onRemove=${() => dropColumn(dialog)}
            onClose=${() => setDialog(null)}
          />
        `
      }
    </div>
  `;
}

export function Table() {
  const { decks } = game.use();
  const deck = deckOf(place.use().deck) ?? decks[0];
  return deck ? html`<${DeckTable} key=${deck.key} deck=${deck} />` : html`<${NoCards} />`;
}
