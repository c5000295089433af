// Sorting, filtering, totalling, adding and deleting the table's columns.

import { useState } from "preact/hooks";
import { edit, game } from "../core/game.js";
import { html, withValue } from "../core/html.js";
import { sum, toggled } from "../core/lists.js";
import { tell } from "../core/notices.js";
import { go, place } from "../core/place.js";
import { offerToSave, undo } from "../core/saving.js";
import { textOf } from "../core/typing.js";
import { listing, plural } from "../core/words.js";
import { Dialog } from "../parts/dialog.js";
import { Labelled, Switch } from "../parts/inputs.js";
import { fieldKey } from "./fields.js";
import { rename } from "./renaming.js";

const MOST_VALUES = 200;
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/**
 * Blanks go last.
 * @param {string} a
 * @param {string} b
 * @param {number} sign
 */
function order(a = "", b = "", sign = 1) {
  if (!a || !b) return Number(!a) - Number(!b);
  return sign * (Number(a) - Number(b) || collator.compare(a, b));
}

/**
 * For each field that is filtered, the values that are hidden.
 * @returns {Record<string, string[]>}
 */
const filters = () => JSON.parse(place.value.filters || "{}");

/** @param {string} field @param {string[]} values */
function setHidden(field, values) {
  const all = Object.entries({ ...filters(), [field]: values }).filter(([, each]) => each.length);
  go({ filters: all.length ? JSON.stringify(Object.fromEntries(all)) : "" }, false);
}

/**
 * Filtered and sorted.
 * @param {CardView[]} cards
 */
export function arranged(cards) {
  const hidden = Object.entries(filters());
  const kept = cards.filter((card) => hidden.every(([field, values]) => !values.includes(card.fields[field] ?? "")));
  const sort = place.value.sort ?? "";
  const field = sort.replace(/^-/, "");
  const sign = sort === field ? 1 : -1;
  return field ? kept.sort((a, b) => order(a.fields[field], b.fields[field], sign)) : kept;
}

/** @param {CardView} card */
export const copiesOf = (card) => Number(textOf(card, "count") || 1) || 0;

/**
 * The copies, or a column of numbers' average over them.
 * @param {ColumnView} column
 * @param {CardView[]} cards
 */
export function totalOf({ field }, cards) {
  if (field === "name") return "";
  if (field === "count") return `${sum(cards.map(copiesOf))} in all`;
  const filled = cards.filter((card) => textOf(card, field).trim());
  const numeric = filled.filter((card) => Number.isFinite(Number(textOf(card, field))));
  const copies = sum(numeric.map(copiesOf));
  if (!copies || numeric.length < filled.length / 2) return "";
  const total = sum(numeric.map((card) => Number(textOf(card, field)) * copiesOf(card)));
  return `avg ${Number((total / copies).toFixed(2))}`;
}

/**
 * @param {DeckView} deck
 * @param {ColumnView} column
 * @returns {Promise<boolean>} whether it has gone
 */
export async function removeColumn(deck, { field, label }) {
  if (!(await offerToSave("What you have typed in this column would bring it back."))) return false;
  const removed = await edit("remove_column", { deck: deck.key, label });
  if (!removed) return false;
  setHidden(field, []);
  const inCode = [...new Set(removed.answer.map((place) => place.label))];
  const warning = inCode.length ? ` Playtests may still need it: see ${listing(inCode)}.` : "";
  tell(`Deleted the column ${label}.${warning}`, { label: "Undo", run: undo });
  return true;
}

/** @param {{deck: DeckView, column: ColumnView, cards: CardView[], onRemove: () => void, onClose: () => void}} props */
export function ColumnChoices({ deck, column: { field, label }, cards, onRemove, onClose }) {
  place.use();
  const counts = Map.groupBy(cards, (card) => card.fields[field] ?? "");
  const values = [...counts.keys()].sort(order);
  const hidden = filters()[field] ?? [];
  /** @param {string[]} next */
  const hide = (next) => setHidden(field, next);
  /** @param {string} sort */
  const sortBy = (sort) => {
    go({ sort }, false);
    onClose();
  };
  const canBeChanged =
    !game.value.isReadOnly && deck.columns.some((each) => each.field === field) && !["name", "count"].includes(field);
  function startRenaming() {
    onClose();
    rename("field", label);
  }
  /** @param {string} value */
  function tick(value) {
    const users = plural(counts.get(value)?.length ?? 0, deck.kind);
    const words = html`${value || "(blank)"} <span class="aside">on ${users}</span>`;
    return html`
      <${Switch} label=${words} isOn=${!hidden.includes(value)} onDone=${() => hide(toggled(hidden, value))} />
    `;
  }
  return html`
    <${Dialog} title=${label} onClose=${onClose}>
      <div class="line">
        <button onClick=${() => sortBy(field)}>Sort up</button>
        <button onClick=${() => sortBy(`-${field}`)}>Sort down</button>
        ${
          canBeChanged &&
          html`
            <button onClick=${startRenaming}>Rename…</button>
            <button onClick=${onRemove}>Delete</button>
          `
        }
      </div>
      ${
        values.length <= MOST_VALUES &&
        html`
          <div class="line">
            <b class="grows">Show</b>
            <button class="quiet" onClick=${() => hide([])}>All</button>
            <button class="quiet" onClick=${() => hide(values)}>None</button>
          </div>
          <div class="values">${values.map(tick)}</div>
        `
      }
    <//>
  `;
}

/** @param {{columns: ColumnView[], onAdd: (column: ColumnView) => void, onClose: () => void}} props */
export function NewColumn({ columns, onAdd, onClose }) {
  const [label, setLabel] = useState("");
  const field = game.value.spellings[fieldKey(label)] ?? fieldKey(label);
  const isTaken = columns.some((column) => column.field === field || fieldKey(column.label) === field);
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    onClose();
    onAdd({ field, label: label.trim() });
  }
  const tip = isTaken ? "There is such a column already." : "It is saved with the first thing that you type in it.";
  return html`
    <${Dialog} title="Add a column" onClose=${onClose}>
      <form class="form" onSubmit=${onSubmit}>
        <${Labelled} label="Its name" tip=${tip}>
          ${(/** @type {string} */ id) => html`<input id=${id} value=${label} onInput=${withValue(setLabel)} />`}
        <//>
        <div class="answers"><button class="main" disabled=${!field || isTaken}>Add it</button></div>
      </form>
    <//>
  `;
}
