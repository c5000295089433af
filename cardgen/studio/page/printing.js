// What will be printed: the rulebook's pages, the sheets, and what has changed since the last printing.
import { Rows } from "./rows.js";
import { pictureAt, useView } from "./server.js";
import { act, link, place, plural, store, update } from "./store.js";
import { html } from "./vendor/preact.js";

/** They are laid out only once the whole game has been checked. */
export const settledVersion = () => (store.game.isChecking ? "" : store.game.version);

/** @param {string} action */
export async function run(action) {
  const result = await act(action);
  if (result) update({ notice: { text: result.lines.join("\n") + (result.ok ? "" : " See the problems."), isError: !result.ok } });
}

export function Pages() {
  /** @type {PdfFile[] | null} */
  const files = useView(place("view"), settledVersion());
  if (!files?.some((file) => file.pages.length))
    return html`<p class="empty">${files ? "There are no pages: see the problems." : "Laying the pages out…"}</p>`;
  /** @param {PdfFile} file @param {number} room */
  function rowsOf({ name, pages }, room) {
    const widest = Math.max(...pages.map((page) => page.size[0]));
    const scale = Math.min(store.look.zoom * (place("view") === "sheets" ? 0.5 : 0.9), room / widest);
    const columns = Math.max(1, Math.floor((room + 18) / (widest * scale + 18)));
    const lines = Array.from({ length: Math.ceil(pages.length / columns) }, (_, n) => pages.slice(n * columns, (n + 1) * columns));
    return [
      {
        key: name,
        height: 60,
        draw: () => html`<div class="heading"><h2>${name} <small>${plural(pages.length, "page")}</small></h2></div>`,
      },
      ...lines.map((line, n) => ({
        key: `${name} row ${n}`,
        ids: line.map((_, column) => `${name} ${n * columns + column}`),
        height: Math.ceil(Math.max(...line.map((page) => page.size[1])) * scale + 20),
        draw: () =>
          line.map(
            ({ picture, size }, column) => html`<img class="page" alt="Page ${n * columns + column + 1} of ${name}"
          src=${pictureAt(picture, Math.max(...size) * scale)} style=${{ width: size[0] * scale, height: size[1] * scale }} />`,
          ),
      })),
    ];
  }
  return html`<${Rows} name=${place("view")} rows=${(/** @type {number} */ width) => files.flatMap((file) => rowsOf(file, width - 40))} />`;
}

/** @param {{change: Change}} props */
function Changed({ change }) {
  /** @param {[string, string]} run */
  const words = ([mark, text]) => (mark === "-" ? html`<del>${text}</del>` : mark === "+" ? html`<ins>${text}</ins>` : text);
  return html`<section class="panel">
    <div>
      <h2>${change.key ? html`<a href=${link({ card: change.key })}>${change.name}</a>` : change.name} <small>${change.deck}, ${change.status}</small></h2>
      <p>${change.print > 0 && `Print ${change.print}. `}${change.pull > 0 && `Pull ${change.pull} × “${change.oldName}”.`}</p>
      ${change.edits.map(([field, runs]) => html`<p><small>${field}</small><br />${runs.map(words)}</p>`)}
      ${change.redrawn.map((reason) => html`<p>${reason}</p>`)}
    </div>
    ${change.pictures.map(
      ([label, name]) => html`<figure>
      <img src=${pictureAt(name, 260)} alt="" onError=${(/** @type {Typed} */ event) => event.currentTarget.parentElement?.classList.add("gone")} /><figcaption>${label}</figcaption>
    </figure>`,
    )}
  </section>`;
}

export function SincePrinting() {
  /** @type {Changes | null} */
  const found = useView("changes", settledVersion());
  if (!found) return html`<p class="empty">Comparing…</p>`;
  if (found.hasErrors) return html`<p class="empty">The game has errors. Mend them, and it will be compared with the last printing.</p>`;
  const hasChanges = found.changes.length + found.others.length > 0;
  return html`<div class="scrolls">
    <div class="heading">
      <h2>${!found.hasRecord ? "No printing has been recorded yet" : hasChanges ? "Since the last printing" : "Nothing has changed since the last printing"}</h2>
      <span class="line">
        ${hasChanges && html`<button disabled=${store.isBusy} onClick=${() => run("changed")}>Build just the changes</button>`}
        <button disabled=${store.isBusy} onClick=${() => run("printed")}>I have printed the last build</button>
        ${found.hasRecord && html`<button class="quiet" disabled=${store.isBusy} onClick=${() => run("unprinted")}>Undo the last printing</button>`}
      </span>
    </div>
    ${found.others.map((line) => html`<p class="panel">${line}</p>`)}
    ${found.changes.slice(0, 200).map((change) => html`<${Changed} change=${change} />`)}
    ${found.changes.length > 200 && html`<p class="aside">And ${found.changes.length - 200} more, which cardgen diff lists.</p>`}
  </div>`;
}
