// One deck as a table, to sort, compare and change many cards.
import { Nothing } from "./gallery.js";
import { worstOf } from "./problems.js";
import { Rows } from "./rows.js";
import { chosenItems, go, link, place, store, type } from "./store.js";
import { html, useMemo } from "./vendor/preact.js";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @param {Item[]} items */
function sorted(items) {
  const [field, sign] = [place("sort").replace(/^-/, ""), place("sort").startsWith("-") ? -1 : 1];
  /** Blanks go last. @param {string} a @param {string} b */
  const order = (a = "", b = "") => Number(!a) - Number(!b) || sign * (Number(a) - Number(b) || collator.compare(a, b));
  return field ? items.toSorted((a, b) => order(a.fields[field], b.fields[field])) : items;
}

/** @param {Item} item @param {string} field @param {string} text */
const write = (item, field, text) => type(item.key, field, { text, was: store.typing[item.key]?.[field]?.was ?? item.fields[field] ?? "" });

/** Enter and the arrows move down and up, and Ctrl+D copies the cell above. @param {KeyboardEvent & Typed<HTMLTextAreaElement>} event @param {() => void} copyDown */
function onKey(event, copyDown) {
  const cell = event.currentTarget;
  const step = event.key === "Enter" && !event.shiftKey ? 1 : cell.value.includes("\n") ? 0 : { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "d" && (event.ctrlKey || event.metaKey)) copyDown();
  else if (step) {
    const row = cell.closest(".row")?.[step > 0 ? "nextElementSibling" : "previousElementSibling"];
    row?.querySelectorAll("textarea")[Number(cell.dataset.column)]?.select();
    row?.querySelectorAll("textarea")[Number(cell.dataset.column)]?.focus();
  } else return;
  event.preventDefault();
}

export function Table() {
  const { decks, problems, version } = store.game;
  const all = chosenItems();
  const deck = decks.find((each) => each.key === all[0]?.deck);
  const items = sorted(all.filter((item) => item.deck === deck?.key));
  const columns = useMemo(() => {
    /** @param {string} field */
    const longest = (field) => items.reduce((most, item) => Math.max(most, (item.fields[field] ?? "").length), 0);
    const used = (deck?.columns ?? []).filter(([field]) => field === "count" || longest(field));
    return used.map(([field, label]) => ({ field, label, width: Math.min(Math.max(longest(field), label.length + 2) * 7.4 + 26, 440) }));
  }, [version, deck?.key, items.length]);
  if (!deck) return html`<${Nothing} />`;
  const [worst, sort] = [worstOf(problems), place("sort")];

  const header = html`<div class="table-head" role="row"><span class="opener" role="columnheader">${deck.name}</span>
    ${columns.map(
      ({ field, label, width }) => html`<span role="columnheader" style=${{ width }}
        aria-sort=${sort === field ? "ascending" : sort === `-${field}` ? "descending" : "none"}>
      <button class="quiet" onClick=${() => go({ sort: sort === field ? `-${field}` : sort === `-${field}` ? "" : field }, false)}>${label}</button>
    </span>`,
    )}
  </div>`;
  /** @param {Item} item @param {number} number */
  const row = (item, number) => html`<div class="table-row" role="row">
    <a class="opener" role="cell" href=${link({ card: item.key })}>
      ${worst.has(item.key) && html`<i class="dot ${worst.get(item.key)}" />`} Open
    </a>
    ${columns.map(({ field, label, width }, column) => {
      const [typing, above] = [store.typing[item.key]?.[field], items[number - 1]];
      const copyDown = () => above && write(item, field, store.typing[above.key]?.[field]?.text ?? above.fields[field] ?? "");
      return html`<span role="cell" style=${{ width }}><textarea rows="1" dir="auto" data-column=${column} class=${typing ? "typed" : ""}
        aria-label="${label} of ${item.name}" value=${typing?.text ?? item.fields[field] ?? ""}
        onInput=${(/** @type {Typed} */ event) => write(item, field, event.currentTarget.value)}
        onKeyDown=${(/** @type {KeyboardEvent & Typed<HTMLTextAreaElement>} */ event) => onKey(event, copyDown)} /></span>`;
    })}
  </div>`;
  const rows = () => items.map((item, number) => ({ key: item.key, height: 34, draw: () => row(item, number) }));
  return html`<div class="table"><${Rows} key=${deck.key + sort} name="table ${deck.key} ${sort}" role="table" header=${header} rows=${rows} /></div>`;
}
