// The studio. A game's text only ever goes into the page as text, which is how Preact puts it there.
import { ToolBar, TopBar } from "./bars.js";
import { Editor, neighbour } from "./editor.js";
import { Gallery } from "./gallery.js";
import { Pieces } from "./pieces.js";
import { Pages, SincePrinting } from "./printing.js";
import { Problems } from "./problems.js";
import { Replacing } from "./replacing.js";
import { follow } from "./server.js";
import { go, link, place, receive, save, step, store, type, unsaved, update } from "./store.js";
import { Table } from "./table.js";
import { html, render } from "./vendor/preact.js";

const VIEWS = new Map(Object.entries({ table: Table, rulebook: Pages, sheets: Pages, pieces: Pieces, changes: SincePrinting }));
const openItem = () => store.game.items.find((item) => item.key === place("card"));

function Main() {
  const item = openItem();
  const deck = store.game.decks.find((each) => each.key === item?.deck);
  return item && deck
    ? html`<${Editor} key=${item.key} item=${item} deck=${deck} />`
    : html`<${VIEWS.get(place("view")) ?? Gallery} key=${place("view")} />`;
}

/** Typing that a save would be refused for, and that is not in sight. */
function Clashes() {
  const items = new Map(store.game.items.map((item) => [item.key, item]));
  const changes = store.isBusy || !items.size ? [] : unsaved().filter(({ key }) => key !== openItem()?.key);
  return changes.map(({ key, field, text, was }) => {
    const [item, now] = [items.get(key), items.get(key)?.fields[field] ?? ""];
    if (item && (now === was || now === text.trim())) return null;
    return html`<p class="fault warning" role="alert">
      You typed “${text}” as the ${field} of ${item ? html`<a href=${link({ card: key, field })}>${item.name}</a>, which has changed in its file` : "a card that is no longer in the files"}.${" "}
      <button onClick=${() => type(key, field, null)}>Drop my typing</button>
    </p>`;
  });
}

function Studio() {
  const { notice, game } = store;
  const isBroken = game.items.length > 0 && game.items.every((item) => item.isStale);
  return html`<${TopBar} /><${ToolBar} /><${Clashes} />
    <div class="body"><main><${Main} /></main>${(place("problems") || isBroken || (!game.items.length && game.problems.length > 0)) && html`<${Problems} />`}</div>
    ${place("replace") && html`<${Replacing} />`}
    <div aria-live="polite">${
      notice &&
      html`<div class="notice ${notice.isError ? "error" : ""}">
      <p>${notice.text}</p><button class="quiet" aria-label="Dismiss" onClick=${() => update({ notice: null })}>×</button>
    </div>`
    }</div>`;
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const [item, key] = [openItem(), event.key.toLowerCase()];
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (document.querySelector("dialog")) return null;
  if (event.ctrlKey || event.metaKey)
    return key === "s" ? save : key === "z" && !isTyping ? () => step(event.shiftKey ? "redo" : "undo") : null;
  if (item && key === "escape") return () => go({ card: "", field: "" });
  const next = item && ["pageup", "pagedown"].includes(key) && neighbour(item, key === "pageup" ? -1 : 1);
  if (next) return () => go({ card: next });
  return key === "/" && !isTyping ? () => document.getElementById("search")?.focus() : null;
}

addEventListener("keydown", (event) => {
  const action = shortcut(event);
  if (action) event.preventDefault();
  action?.();
});
store.redraw = () => render(html`<${Studio} />`, document.body);
for (const name of ["hashchange", "popstate", "resize"]) addEventListener(name, store.redraw);
setInterval(() => store.notice?.text === "Saved." && update({ notice: null }), 3000);
follow(receive, (silence) => update({ silence }));
