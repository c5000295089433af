// The rulebook's text, beside its pages.
import { useRef, useState } from "preact/hooks";
import { edit, game } from "../core/game.js";
import { classes, html, withValue } from "../core/html.js";
import { isNarrow, look } from "../core/look.js";
import { go, linkTo, place, visit } from "../core/place.js";
import { useAnswer } from "../core/server.js";
import { forServer, saveable, typing } from "../core/typing.js";
import { folded } from "../core/words.js";
import { ArtPicker } from "../parts/art.js";
import { Code } from "../parts/code.js";
import { Dialog, NameDialog } from "../parts/dialog.js";
import { Empty, Fault } from "../parts/faults.js";
import { Icon } from "../parts/icons.js";
import { Menu } from "../parts/inputs.js";
import { MenuButton } from "../parts/menu_button.js";
import { Pages } from "../parts/pages.js";
import { Zoom } from "../parts/tools.js";
import { NoCards } from "./gallery.js";

const PAGE_ZOOM = 0.8;
const PAUSE = 400;
const MOST_OFFERED = 40;
const FIRST = "\0rulebook";
const ANOTHER = "\0document";
const DIAGRAMS = [
  ["wide diagram", "Across the page…"],
  ["diagram", "In one column…"],
];

/** @param {{onChoose: (text: string, isBlock: boolean) => void, onClose: () => void}} props */
function Inserting({ onChoose, onClose }) {
  const [words, setWords] = useState("");
  const all = useAnswer("insertions", {}).answer ?? [];
  const terms = folded(words).split(/\s+/);
  const fitting = all.filter((each) => terms.every((term) => folded(`${each.group} ${each.label}`).includes(term)));
  /** @param {Insertion} insertion */
  const offer = ({ label, now, text, isBlock }) => html`
    <li>
      <button class="quiet" onClick=${() => onChoose(text, isBlock)}>
        ${label}
        <small>${now}</small>
      </button>
    </li>
  `;
  return html`
    <${Dialog} title="Insert something that follows the game" size="large" onClose=${onClose}>
      <input
        type="search"
        aria-label="Search"
        placeholder="Search, such as: goblin cost"
        onInput=${withValue(setWords)}
      />
      ${[...Map.groupBy(fitting, (each) => each.group)].map(
        ([group, members]) => html`
          <h3>${group}</h3>
          <ul class="offers">${members.slice(0, MOST_OFFERED).map(offer)}</ul>
          ${
            members.length > MOST_OFFERED &&
            html`<p class="aside">Search to see the other ${members.length - MOST_OFFERED}.</p>`
          }
        `,
      )}
    <//>
  `;
}

/** @param {{pdf: string}} props */
function SetPages({ pdf }) {
  typing.use();
  const { zoom } = look.use();
  const { answer, refusal, isWaiting } = useAnswer(
    "rulebook",
    { pdf, changes: forServer(saveable()) },
    game.use().revision,
    PAUSE,
  );
  const lastGood = useRef(/** @type {DocumentView[]} */ ([]));
  if (answer?.documents.length) lastGood.current = answer.documents;
  if (!answer && !refusal) return html`<${Empty} isWaiting>Setting the pages…<//>`;
  const isStale = Boolean(refusal) || !answer?.documents.length;
  return html`
    ${
      isStale &&
      html`
        <div class="padded">
          ${
            refusal
              ? html`<p class="fault error">${refusal}</p>`
              : answer?.faults.map((fault) => html`<${Fault} fault=${fault} />`)
          }
          ${lastGood.current.length > 0 && html`<p class="aside">These are the last pages that could be set.</p>`}
        </div>
      `
    }
    <div class=${classes("fills", isStale && "waiting")} aria-busy=${isWaiting}>
      <${Pages} name="rulebook" files=${lastGood.current} scale=${zoom * PAGE_ZOOM} hasHeadings=${false} />
    </div>
  `;
}

/** @param {{onClose: () => void}} props */
function NewDocument({ onClose }) {
  /** @param {string} title */
  async function start(title) {
    const started = await edit("start_document", { title });
    if (!started) return;
    onClose();
    go({ file: started.answer, line: "" });
  }
  return html`
    <${NameDialog}
      title="Start another document"
      label="Its title"
      answer="Start it"
      onName=${start}
      onClose=${onClose}
      tip="Such as Questions and answers, or Solo rules. It is set like the rulebook, as a PDF of its own."
      isRequired
    />
  `;
}

export function Rulebook() {
  const { books, hasRules, isReadOnly, decks } = game.use();
  const { line, file } = place.use();
  const book = books.find((each) => [each.file, each.ownFile].includes(file ?? "")) ?? books[0];
  const [dialog, setDialog] = useState("");
  const [side, setSide] = useState(line ? "text" : "pages");
  const editor = useRef(/** @type {import("../parts/code_editor.js").CodeEditor | null} */ (null));
  const isOneAtATime = isNarrow.use();
  if (!book && !decks.length) return html`<${NoCards} />`;
  if (!book) {
    return html`
      <${Empty}>
        <h2>There is no rulebook yet</h2>
        <p>cardgen sets it like a published one, and keeps its numbers and pictures up to date.</p>
        ${
          !isReadOnly &&
          html`<button class="main" onClick=${() => edit("start_rulebook", {})}>Start a rulebook</button>`
        }
      <//>
    `;
  }
  /** @param {string} text @param {boolean} isBlock */
  function insert(text, isBlock) {
    setDialog("");
    // The dialog has to close before the focus can leave it.
    setTimeout(() => editor.current?.insert(text, isBlock), 20);
  }
  /** @param {string} name */
  const insertPicture = (name) => (name.includes(".") ? insert(`![](<${name}>)`, true) : insert(`{${name}}`, false));
  /**
   * It goes where the cursor is.
   * @param {string} title
   */
  async function startDiagram(title) {
    const started = await edit("start_diagram", { title, isWide: dialog === "wide diagram" });
    if (!started) return;
    editor.current?.insert(started.answer.markdown, true);
    visit(linkTo({ view: "layout", deck: started.answer.file }));
  }
  const documents = books.map((each) => [each.ownFile, each.title]);
  if (!isReadOnly && !hasRules) documents.push([FIRST, "Start a rulebook"]);
  if (!isReadOnly) documents.push([ANOTHER, "Another document…"]);
  /** @param {string} picked */
  function onPick(picked) {
    if (picked === ANOTHER) setDialog("document");
    else if (picked === FIRST) edit("start_rulebook", {});
    else go({ file: picked, line: "" });
  }
  const turning =
    isOneAtATime &&
    html`
      <button onClick=${() => setSide(side === "text" ? "pages" : "text")}>
        ${side === "text" ? "See the pages" : "Edit the text"}
      </button>
    `;
  return html`
    <div class="halves">
      <div class="view" hidden=${isOneAtATime && side !== "text"}>
        <div class="tools">
          ${turning}
          <${Menu} aria-label="Document" value=${book.ownFile} offers=${documents} onDone=${onPick} />
          <button class="quiet" disabled=${isReadOnly} onClick=${() => setDialog("live")}>
            <${Icon} name="plus" />Insert…
          </button>
          <button class="quiet" disabled=${isReadOnly} onClick=${() => setDialog("picture")}>
            <${Icon} name="picture" />Picture…
          </button>
          ${!isReadOnly && html`<${MenuButton} label="Diagram" offers=${DIAGRAMS} onPick=${setDialog} />`}
        </div>
        <${Code} key=${book.file} file=${book.file} line=${Number(line ?? 0)} handle=${editor} />
      </div>
      <div class="view" hidden=${isOneAtATime && side !== "pages"}>
        <div class="tools">
          ${turning}
          <span class="aside roomy">Type # for a heading, - for a list, **bold**, and { for an icon</span>
          <span class="gap" />
          <${Zoom} />
        </div>
        <${SetPages} key=${book.file} pdf=${book.pdf} />
      </div>
      ${dialog === "document" && html`<${NewDocument} onClose=${() => setDialog("")} />`}
      ${
        dialog.endsWith("diagram") &&
        html`
          <${NameDialog}
            title="Draw a diagram"
            label="Its name"
            first="Set-up"
            answer="Draw it"
            isRequired
            onName=${startDiagram}
            onClose=${() => setDialog("")}
          />
        `
      }
      ${dialog === "live" && html`<${Inserting} onChoose=${insert} onClose=${() => setDialog("")} />`}
      ${dialog === "picture" && html`<${ArtPicker} onChoose=${insertPicture} onClose=${() => setDialog("")} />`}
    </div>
  `;
}
