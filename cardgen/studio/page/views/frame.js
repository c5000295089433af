// All that is round a game's views: the way to each, the state of the game, and Save.
import { useLayoutEffect, useState } from "preact/hooks";
import { ACTIONS, keysAsShown, presentActions } from "../core/actions.js";
import { useStatus } from "../core/checking.js";
import { edit, game, isBusy, silence } from "../core/game.js";
import { classes, html } from "../core/html.js";
import { notice } from "../core/notices.js";
import { go, linkTo, place } from "../core/place.js";
import { toRedo, toUndo } from "../core/saving.js";
import { steps, typing, unsaved } from "../core/typing.js";
import { plural } from "../core/words.js";
import { LayoutEditor } from "../layout/editor.js";
import { ActionButton, IconButton } from "../parts/buttons.js";
import { Dialog, Question } from "../parts/dialog.js";
import { Enlarged } from "../parts/enlarged.js";
import { Empty } from "../parts/faults.js";
import { Icon } from "../parts/icons.js";
import { Menu } from "../parts/inputs.js";
import { JobBar } from "../parts/job.js";
import { Notice } from "../parts/notice.js";
import { Banners } from "./banners.js";
import { Card } from "./card.js";
import { Changes } from "./changes.js";
import { Gallery } from "./gallery.js";
import { Importing } from "./importing.js";
import { Pieces } from "./pieces.js";
import { Print } from "./print.js";
import { Problems } from "./problems.js";
import { Renaming } from "./renaming.js";
import { Replacing } from "./replacing.js";
import { Rulebook } from "./rulebook.js";
import { Settings } from "./settings.js";
import { SourceFile } from "./source_file.js";
import { Table } from "./table.js";
import { Publish, Test } from "./tasks.js";
import { Translate } from "./translate.js";

/**
 * @typedef {object} View
 * @property {string} label
 * @property {import("../parts/icons.js").IconName} [icon] With none, it is not in the side bar.
 * @property {string} [heading] that it begins, in the side bar
 * @property {() => unknown} show
 * @property {(game: GameView) => unknown} [when]
 */

/** @type {Record<string, View>} */
const VIEWS = {
  "": { heading: "Make", label: "Cards", icon: "cards", show: Gallery },
  table: { label: "Table", icon: "table", show: Table },
  layout: { label: "Layout", icon: "layout", show: LayoutEditor },
  rulebook: { label: "Rulebook", icon: "book", show: Rulebook },
  pieces: { label: "Pieces", icon: "pieces", show: Pieces, when: (view) => view.hasPieces },
  settings: { label: "Game", icon: "settings", show: Settings },
  translate: { label: "Translate", icon: "translate", show: Translate },
  test: { heading: "Play", label: "Test", icon: "test", show: Test },
  print: { label: "Print", icon: "print", show: Print },
  changes: { label: "Changes", icon: "changes", show: Changes },
  publish: { label: "Publish", icon: "publish", show: Publish },
  file: { label: "File", show: SourceFile },
};

/** @param {{onLeave: () => void}} props */
function SideBar({ onLeave }) {
  const view = game.use();
  const present = place.use().view ?? "";
  const listed = Object.entries(VIEWS).filter(([, { icon, when }]) => icon && (!when || when(view)));
  /** @param {[string, View]} entry */
  const entry = ([key, { heading, label, icon }]) => html`
    ${heading && html`<p class="group">${heading}</p>`}
    <a href=${linkTo({ view: key })} aria-current=${present === key ? "page" : null} onClick=${onLeave}>
      <${Icon} name=${icon} />
      ${label}
    </a>
  `;
  return html`
    <div class="side">
      <a class="home" href="#" title="All games">
        <img src="icon.svg" alt="All games" />
        <h1>${view.name}</h1>
      </a>
      <nav aria-label="Views">${listed.map(entry)}</nav>
      ${
        view.expansions.length > 0 &&
        html`
          <${Menu}
            aria-label="Base game or expansion"
            value=${view.expansion}
            offers=${[["", "Base game"], ...view.expansions.map(({ key, name }) => [key, name])]}
            onDone=${(/** @type {string} */ expansion) => edit("set_expansion", { expansion })}
          />
        `
      }
      ${
        view.languages.length > 1 &&
        html`
          <${Menu}
            aria-label="Language"
            value=${view.language}
            offers=${view.languages.map(({ code, name }) => [code, name])}
            onDone=${(/** @type {string} */ language) => edit("set_language", { language })}
          />
        `
      }
      <div class="line">
        <${ActionButton} action=${ACTIONS.theme} icon="theme" />
        <${ActionButton} action=${ACTIONS.keys} icon="keys" />
        <${ActionButton} action=${ACTIONS.replace} icon="search" />
      </div>
    </div>
  `;
}

function Status() {
  const [kind, words] = useStatus();
  return html`
    <button class="quiet status" onClick=${ACTIONS.problems.run} aria-expanded=${Boolean(place.use().problems)}>
      <i class="dot ${kind}" />
      <span id="status" role="status">${words}</span>
    </button>
  `;
}

function Saving() {
  for (const store of [game, typing, steps, isBusy]) store.use();
  const count = unsaved().length;
  const idle = isBusy.value ? "Saving…" : "Saved";
  if (game.value.isReadOnly) return null;
  return html`
    <${ActionButton} action=${ACTIONS.undo} icon="undo" more=${toUndo()} />
    <${ActionButton} action=${ACTIONS.redo} icon="redo" more=${toRedo()} />
    <button
      class="main save"
      title=${keysAsShown("Ctrl+S")}
      disabled=${!count || isBusy.value}
      onClick=${ACTIONS.save.run}
    >
      ${count ? html`Save<span class="roomy"> ${plural(count, "change")}</span>` : idle}
    </button>
  `;
}

function Keys() {
  const actions = presentActions().filter((action) => action.keys);
  return html`
    <${Dialog} title="Keys" onClose=${() => go({ dialog: "" }, false)}>
      <dl class="keys">
        ${actions.map(({ label, keys = [] }) => html`<dt>${label}</dt><dd><kbd>${keysAsShown(keys[0])}</kbd></dd>`)}
      </dl>
    <//>
  `;
}

function Workspace() {
  const { view = "", card, problems, dialog } = place.use();
  const [showsMenu, setShowsMenu] = useState(false);
  const { label, show } = VIEWS[view] ?? VIEWS[""];
  useLayoutEffect(() => notice.value?.isError && notice.set(null), [view, card]);
  return html`
    <div class=${classes("frame", showsMenu && "with-menu")}>
      <${SideBar} onLeave=${() => setShowsMenu(false)} />
      <div class="work">
        <header>
          <span class="narrow-only">
            <${IconButton} icon="menu" label="Views" onClick=${() => setShowsMenu(!showsMenu)} />
          </span>
          <h2>${label}</h2>
          <span class="gap" />
          <${Status} />
          <${Saving} />
        </header>
        <${Banners} />
        <div class="body" onPointerDown=${() => setShowsMenu(false)}>
          <main>${card && ["", "table"].includes(view) ? html`<${Card} />` : html`<${show} key=${view} />`}</main>
          ${problems && html`<${Problems} />`}
        </div>
        <${JobBar} />
      </div>
      ${dialog === "replace" && html`<${Replacing} />`}
      ${dialog === "keys" && html`<${Keys} />`}
    </div>
  `;
}

export function Frame() {
  const [kind, setKind] = useState("");
  const why = silence.use();
  useLayoutEffect(() => {
    const look = () => game.value && setKind(game.value.isTrial ? "trial" : "game");
    look();
    return game.listen(look);
  }, []);
  if (!kind) {
    return html`
      <${Empty} isWaiting=${!why}>
        <p>${why || "Opening the game…"}</p>
        ${why && html`<a href="#">All games</a>`}
      <//>
    `;
  }
  return html`
    <${kind === "trial" ? Importing : Workspace} />
    <${Renaming} />
    <${Question} />
    <${Enlarged} />
    <${Notice} />
  `;
}
