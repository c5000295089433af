// The two bars along the top.
import { run } from "./printing.js";
import { act, go, link, place, plural, save, step, store, unsaved, update } from "./store.js";
import { html } from "./vendor/preact.js";

/** It never says that all is well while any part of the game is still to be checked. */
function status() {
  const { problems, isChecking } = store.game;
  const found = ["error", "warning"].map((kind) => /** @type {const} */ ([kind, problems.filter((each) => each.severity === kind).length]));
  const counts = found.filter(([, count]) => count);
  if (store.silence) return ["error", store.silence];
  if (counts.length) return [counts[0][0], counts.map(([kind, count]) => plural(count, kind)).join(", ")];
  return isChecking ? ["", "Checking…"] : ["sound", "No problems"];
}

export function TopBar() {
  const { name, hasRules, hasPieces, toUndo, toRedo, languages, language } = store.game;
  const views = [
    ["", "Cards"],
    ["table", "Table"],
    hasRules && ["rulebook", "Rulebook"],
    ["sheets", "Sheets"],
    hasPieces && ["pieces", "Pieces"],
    ["changes", "Changes"],
  ];
  const [[kind, words], count] = [status(), unsaved().length];
  return html`<header>
    <h1>${name}</h1>
    <nav aria-label="Views">${views.map((view) => view && html`<a href=${link({ view: view[0], card: "", field: "" })} aria-current=${place("view") === view[0] ? "page" : null}>${view[1]}</a>`)}</nav>
    <span class="gap" />
    <a id="status" role="status" class="status" href=${link({ problems: place("problems") ? "" : "open" })}><i class="dot ${kind}" />${words}</a>
    ${
      languages.length > 1 &&
      html`<select aria-label="Language" value=${language} onChange=${(/** @type {Typed} */ e) => act("language", { language: e.currentTarget.value })}>
      ${languages.map((code) => html`<option value=${code}>${code}</option>`)}
    </select>`
    }
    <span class="line">
      <button class="quiet" title=${toUndo && `Undo ${toUndo}`} disabled=${!toUndo || store.isBusy} onClick=${() => step("undo")}>Undo</button>
      <button class="quiet" title=${toRedo && `Redo ${toRedo}`} disabled=${!toRedo || store.isBusy} onClick=${() => step("redo")}>Redo</button>
      <button disabled=${store.isBusy} onClick=${() => run("build")}>Build</button>
      <button class="main" disabled=${!count || store.isBusy} onClick=${save}>${count ? `Save ${plural(count, "change")}` : "Saved"}</button>
    </span>
  </header>`;
}

export function ToolBar() {
  const [view, isOpen, { look }] = [place("view"), Boolean(place("card")), store];
  const listsCards = ["", "table"].includes(view) && !isOpen;
  /** @param {"backs" | "trim"} name @param {string} label */
  const tick = (name, label) =>
    html`<label><input type="checkbox" checked=${look[name]} onChange=${() => update({ look: { ...look, [name]: !look[name] } })} /> ${label}</label>`;
  if (view === "changes" && !isOpen) return null;
  return html`<div class="tools">
    ${
      listsCards &&
      html`<input id="search" type="search" aria-label="Search" placeholder="Search  /" value=${place("search")}
        onInput=${(/** @type {Typed} */ e) => go({ search: e.currentTarget.value }, false)} />
      <select aria-label="Deck" value=${place("deck")} onChange=${(/** @type {Typed} */ e) => go({ deck: e.currentTarget.value })}>
        <option value="">${view ? "The first deck" : "Everything"}</option>
        ${store.game.decks.map((deck) => html`<option value=${deck.key}>${deck.name}</option>`)}
      </select>`
    }
    <button class="quiet" onClick=${() => go({ replace: "open" })}>Find and replace…</button>
    <span class="gap" />
    ${!view && !isOpen && tick("backs", "Backs")}
    ${(!view || isOpen) && tick("trim", "Bleed and safe zone")}
    ${
      view !== "table" &&
      !isOpen &&
      html`<label>Zoom <input type="range" min="1.5" max="9" step="0.1" value=${look.zoom}
      onInput=${(/** @type {Typed} */ e) => update({ look: { ...look, zoom: e.currentTarget.valueAsNumber } })} /></label>`
    }
  </div>`;
}
