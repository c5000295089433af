// The start page: the designer's games, the examples, and the two ways to begin.
import { useState } from "preact/hooks";
import { classes, html } from "../core/html.js";
import { toggleTheme } from "../core/look.js";
import { complain } from "../core/notices.js";
import { ask, asUpload, reasonOf, useAnswer } from "../core/server.js";
import { FileButton, IconButton } from "../parts/buttons.js";
import { Face } from "../parts/face.js";
import { Empty } from "../parts/faults.js";
import { Icon } from "../parts/icons.js";
import { droppedFiles } from "../parts/many_pictures.js";
import { Notice } from "../parts/notice.js";
import { NewGame } from "./new_game.js";

const COVER_HEIGHT = 132;

/** @param {{tile: GameTile, onCopy?: (name: string) => void}} props */
function Game({ tile, onCopy }) {
  const { answer: cover, isWaiting } = useAnswer("cover", { game: tile.id });
  const name = cover?.name ?? tile.name;
  /** @param {CoverFace} face */
  const face = ({ picture, size, outline }) => html`
    <div>
      <${Face} size=${size} outline=${outline} source=${picture} label="" scale=${COVER_HEIGHT / Math.max(...size)} />
    </div>
  `;
  return html`
    <li class="game">
      <a href="#game=${tile.id}" title=${tile.place}>
        <div class="fan">${cover?.faces.map(face)}</div>
        <b>${name}</b>
        <small>${cover?.about ?? (isWaiting ? "\u00a0" : "It needs mending")}</small>
      </a>
      ${onCopy && html`<button class="quiet" aria-label="Copy ${name}" onClick=${() => onCopy(name)}>Copy</button>`}
    </li>
  `;
}

/** @param {File[]} files */
async function tryOut(files) {
  const trial = await ask("try_spreadsheet", { files: await Promise.all(files.map(asUpload)) });
  sessionStorage.setItem(`trial ${trial.id}`, JSON.stringify(trial));
  location.hash = `game=${trial.id}`;
}

export function Start() {
  const { answer: page, refusal } = useAnswer("start_page", {});
  const [making, setMaking] = useState(/** @type {{source: string, name: string} | null} */ (null));
  const [dropping, setDropping] = useState(/** @type {"" | "over" | "reading"} */ (""));
  /** @param {File[]} files */
  async function onFiles(files) {
    setDropping(files.length ? "reading" : "");
    if (files.length)
      await tryOut(files).catch((error) => {
        complain(reasonOf(error));
        setDropping("");
      });
  }
  if (!page) return html`<${Empty} isWaiting=${!refusal}>${refusal}<//>`;
  return html`
    <div
      class="start"
      onDragOver=${() => setDropping("over")}
      onDragLeave=${() => setDropping("")}
      onDrop=${async (/** @type {DragEvent} */ event) => onFiles(await droppedFiles(event))}
    >
      <header>
        <img src="icon.svg" alt="" />
        <h1>cardgen</h1>
        <span class="gap" />
        <${IconButton} icon="theme" label="Light or dark" onClick=${toggleTheme} />
      </header>
      <main>
        <div class="beginnings">
          <button class="beginning" onClick=${() => setMaking({ source: "", name: "" })}>
            <${Icon} name="plus" />
            <b>Start a new game</b>
            <small>A few cards to change into your own.</small>
          </button>
          <${FileButton} multiple kind=${classes("beginning", dropping)} onFiles=${onFiles}>
            <${Icon} name="table" />
            <b>${dropping === "reading" ? "Reading it…" : "Bring a spreadsheet"}</b>
            <small>
              Drop an Excel or CSV file here, with its pictures. You see the cards before anything is saved.
            </small>
          <//>
        </div>
        ${
          page.own.length > 0 &&
          html`
            <h2>Your games</h2>
            <ul class="games">${page.own.map((tile) => html`<${Game} tile=${tile} />`)}</ul>
          `
        }
        <h2>Examples <small>Complete games to print, play or take apart</small></h2>
        <ul class="games">
          ${page.examples.map(
            (tile) => html`
              <${Game} tile=${tile} onCopy=${(/** @type {string} */ name) => setMaking({ source: tile.id, name })} />
            `,
          )}
        </ul>
        <p class="aside">New games go in ${page.folder}</p>
      </main>
      ${making && html`<${NewGame} ...${making} onClose=${() => setMaking(null)} />`}
      <${Notice} />
    </div>
  `;
}
