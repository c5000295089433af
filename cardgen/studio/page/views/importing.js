// A dropped spreadsheet as cards, with what each sheet and column becomes, before a game is made of it.
import { useState } from "preact/hooks";
import { useFindings } from "../core/checking.js";
import { game } from "../core/game.js";
import { html } from "../core/html.js";
import { gameId } from "../core/place.js";
import { plural, sentence } from "../core/words.js";
import { Fault } from "../parts/faults.js";
import { Columns } from "./columns.js";
import { Tiles } from "./gallery.js";
import { NewGame } from "./new_game.js";

const MOST_FAULTS = 4;

export function Importing() {
  const { decks, items, name } = game.use();
  const { problems, errors } = useFindings();
  const [isNaming, setNaming] = useState(false);
  /** @type {TrialGame} */
  const trial = JSON.parse(sessionStorage.getItem(`trial ${gameId}`) ?? "null") ?? { name, remarks: [] };
  const serious = problems.filter((problem) => problem.fault.severity !== "note");
  return html`
    <div class="work">
      <header>
        <a class="button quiet" href="#">Cancel</a>
        <h2>
          ${trial.name}
          <small class="roomy">Nothing is saved yet, and your spreadsheet is never changed</small>
        </h2>
        <span class="gap" />
        <button class="main" disabled=${!items.length} onClick=${() => setNaming(true)}>Make this a game</button>
      </header>
      <main class="split">
        <div class="choices form">
          ${
            trial.remarks.length > 0 &&
            html`<ul class="remarks">${trial.remarks.map((remark) => html`<li>${sentence(remark)}</li>`)}</ul>`
          }
          ${serious.slice(0, MOST_FAULTS).map((problem) => html`<${Fault} fault=${problem.fault} />`)}
          ${
            errors > 0 &&
            items.length > 0 &&
            html`<p class="aside">You can mend ${plural(errors, "error")} in the studio afterwards.</p>`
          }
          ${decks.map(
            (deck) => html`
              <section key=${deck.key}>
                <h3>${deck.name}: its columns</h3>
                <${Columns} deck=${deck} />
              </section>
            `,
          )}
        </div>
        <div class="shown"><${Tiles} cards=${items} isOnlyToLookAt /></div>
      </main>
      ${isNaming && html`<${NewGame} source=${gameId} name=${trial.name} onClose=${() => setNaming(false)} />`}
    </div>
  `;
}
