// The game's settings: a list of its parts, a form for the chosen one, and a picture of what that changes.
import { useState } from "preact/hooks";
import { deckOf, edit, game } from "../core/game.js";
import { html, withValue } from "../core/html.js";
import { isNarrow } from "../core/look.js";
import { tell } from "../core/notices.js";
import { go, link, linkTo, place } from "../core/place.js";
import { undo } from "../core/saving.js";
import { useAnswer } from "../core/server.js";
import { folded } from "../core/words.js";
import { IconButton } from "../parts/buttons.js";
import { Dialog } from "../parts/dialog.js";
import { Empty } from "../parts/faults.js";
import { Icon } from "../parts/icons.js";
import { Labelled, Menu } from "../parts/inputs.js";
import { DeckList } from "../settings/deck_list.js";
import { Members } from "../settings/form.js";
import { MapPainter } from "../settings/map.js";
import { Columns } from "./columns.js";
import { Tiles } from "./gallery.js";
import { rename } from "./renaming.js";

/** @typedef {{label: string, about: string, keys?: string[]}} SettingsPage */

/**
 * By their place in the game file. One with `keys` gathers those from the top of it.
 * @type {Record<string, SettingsPage>}
 */
export const PAGES = {
  "": {
    label: "About the game",
    about: "",
    keys: "name author version copyright language languages paper also_needed documents revision_marks rulebook".split(
      " ",
    ),
  },
  style: { label: "Style", about: "The fonts and the colour of the general cards, the boxes and the rulebook." },
  keywords: {
    label: "Keywords",
    about: "Words with a fixed meaning. They look the same on every card, and make the glossary.",
  },
  icons: { label: "Icons", about: "Your own names for icons and pictures, to type in a card's text as {name}." },
  tables: {
    label: "Tables",
    about: "Numbers and lists that cards, checks and the rulebook can all take from one place.",
  },
  checks: { label: "Checks", about: "Rules that the design must keep to. They are tested after every change." },
  expansions: {
    label: "Expansions",
    about:
      "Cards that are sold apart. Give them a column of their own in the table, such as Set, and pick them by it here.",
  },
  accept: { label: "Accepted warnings", about: "Warnings that are meant, each with its reason." },
};

/** @param {(string | number)[]} path */
const addressOf = (path) => (path[0] ? JSON.stringify(path) : "");

/**
 * A lid and its base are one part.
 * @param {DeckView} deck
 */
const partName = (deck) => (deck.kind === "box" ? deck.name.replace(/ (lid|base)$/, "") : deck.name);

/** @param {{onClose: () => void}} props */
function AddingPart({ onClose }) {
  const parts = useAnswer("parts_to_add", {}).answer ?? [];
  const [part, setPart] = useState("deck");
  const [name, setName] = useState("");
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const added = await edit("add_part", { part, name });
    if (!added) return;
    onClose();
    go({ at: addressOf(added.answer) });
  }
  return html`
    <${Dialog} title="Add to the game" onClose=${onClose}>
      <form class="form" onSubmit=${onSubmit}>
        <${Labelled} label="Its name">
          ${(/** @type {string} */ id) => html`<input id=${id} required value=${name} onInput=${withValue(setName)} />`}
        <//>
        <fieldset class="picker two">
          ${parts.map(
            ([key, label]) => html`
              <label>
                <input type="radio" name="part" checked=${part === key} onChange=${() => setPart(key)} />
                ${label}
              </label>
            `,
          )}
        </fieldset>
        <div class="answers"><button class="main">Add it</button></div>
      </form>
    <//>
  `;
}

/** @param {{at: string}} props */
function Contents({ at }) {
  const { decks, isReadOnly } = game.use();
  const [isAdding, setAdding] = useState(false);
  const parts = [...new Map(decks.map((deck) => [addressOf([deck.section, deck.ownName]), partName(deck)]))];
  const pages = Object.entries(PAGES).map(([key, { label }]) => [addressOf([key]), label]);
  const adding =
    !isReadOnly &&
    html`
      <button class="quiet" onClick=${() => setAdding(true)}><${Icon} name="plus" />Add a part</button>
      ${isAdding && html`<${AddingPart} onClose=${() => setAdding(false)} />`}
    `;
  if (isNarrow.use()) {
    return html`
      <div class="tools">
        <${Menu}
          aria-label="Settings of"
          value=${at}
          offers=${[...pages, ...parts]}
          onDone=${(/** @type {string} */ next) => go({ at: next })}
        />
        ${adding}
      </div>
    `;
  }
  /** @param {string[]} entry */
  const entry = ([address, label]) =>
    html`<a href=${link({ at: address })} aria-current=${address === at ? "page" : null}>${label}</a>`;
  return html`
    <nav class="contents" aria-label="Settings">
      ${pages.map(entry)}
      <p class="group">In the box</p>
      ${parts.map(entry)}
      ${adding}
    </nav>
  `;
}

/** @param {{deck: DeckView, setting: SettingView}} props */
function PartForm({ deck, setting }) {
  const list = setting.fields.find((field) => field.path.at(-1) === "list" && field.value);
  const hasColumns = ["card", "token"].includes(deck.kind) && deck.columns.length > 0;
  async function remove() {
    if (!(await edit("set_setting", { path: setting.path, value: null }))) return;
    go({ at: "" }, false);
    tell(`Removed ${deck.name}.`, { label: "Undo", run: undo });
  }
  return html`
    <div class="heading">
      <h2>${partName(deck)}</h2>
      <span class="line">
        <a class="button quiet" href=${linkTo({ view: "table", deck: deck.key })}>Table</a>
        <a class="button quiet" href=${linkTo({ view: "layout", deck: deck.key })}>Layout</a>
        <button
          class="quiet"
          title="Its short name, by which the game's files know it"
          onClick=${() => rename("deck", deck.ownName)}
        >
          Rename…
        </button>
        <${IconButton} icon="bin" label="Remove ${deck.name}" onClick=${remove} />
      </span>
    </div>
    ${list && html`<${DeckList} deck=${deck} list=${list} />`}
    <${Members} setting=${setting} leftOut=${["list", "columns", "show", "first_key"]} />
    ${
      hasColumns &&
      html`
        <details open=${place.value.columns || undefined}>
          <summary>What each column is for</summary>
          <${Columns} deck=${deck} />
        </details>
      `
    }
  `;
}

/** @param {{deck: DeckView | undefined, page: string}} props */
function Picture({ deck, page }) {
  const { items, revision, keywords, icons } = game.use();
  const map = useAnswer("board_map", deck?.kind === "board" ? { board: deck.key } : null, revision).answer;
  const isOwn = (/** @type {DeckView | undefined} */ each) =>
    each?.section === deck?.section && each?.ownName === deck?.ownName;
  const own = items.filter((card) => isOwn(deckOf(card.deck)));
  if (deck && map && own.length) return html`<${MapPainter} deck=${deck} card=${own[0]} map=${map} />`;
  const names = { keywords, icons: icons.map((icon) => `{${icon}}`) }[page] ?? [];
  const using = items.filter((card) =>
    names.some((name) => folded(Object.values(card.fields).join(" ")).includes(folded(name))),
  );
  const examples = using.length ? using : items;
  return html`<${Tiles} cards=${deck ? own : examples} isOnlyToLookAt />`;
}

/** @param {{path: string[]}} props */
function Chosen({ path }) {
  const { decks, revision, isReadOnly } = game.use();
  const deck = decks.find((each) => each.section === path[0] && each.ownName === path[1]);
  const pageKey = deck || !(path[0] in PAGES) ? "" : path[0];
  const page = PAGES[pageKey];
  const paths = deck ? [path] : (page.keys ?? [pageKey]).map((key) => [key]);
  const { answer, refusal } = useAnswer("settings", { paths }, revision);
  function form() {
    if (refusal) return html`<p class="fault error">${refusal}</p>`;
    if (!answer) return html`<${Empty} isWaiting />`;
    if (deck) return html`<${PartForm} deck=${deck} setting=${answer[0]} />`;
    const setting = page.keys ? { ...answer[0], fields: answer, additions: [] } : answer[0];
    return html`
      <div class="heading"><h2>${page.label}</h2></div>
      ${page.about && html`<p class="about">${page.about}</p>`}
      <${Members} setting=${setting} />
    `;
  }
  return html`
    <div class="settings-form"><fieldset disabled=${isReadOnly}>${form()}</fieldset></div>
    <div class="shown"><${Picture} deck=${deck} page=${pageKey} /></div>
  `;
}

export function Settings() {
  const { at = "" } = place.use();
  const { decks } = game.use();
  /** @type {string[]} */
  const path = at ? JSON.parse(at) : [""];
  const isThere = decks.some((each) => each.section === path[0] && each.ownName === path[1]);
  return html`
    <div class="settings">
      <${Contents} at=${at} />
      <${Chosen} key=${`${at} ${isThere}`} path=${path} />
    </div>
  `;
}
