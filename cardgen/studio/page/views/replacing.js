// Find and replace, in all of a game's words.
import { useState } from "preact/hooks";
import { edit, game, isBusy } from "../core/game.js";
import { html, withValue } from "../core/html.js";
import { tell } from "../core/notices.js";
import { go } from "../core/place.js";
import { offerToSave, undo } from "../core/saving.js";
import { useAnswer } from "../core/server.js";
import { plural } from "../core/words.js";
import { Dialog } from "../parts/dialog.js";
import { Empty } from "../parts/faults.js";
import { Switch } from "../parts/inputs.js";
import { Occurrences } from "../parts/occurrences.js";

const PAUSE = 200;

export function Replacing() {
  const [search, setSearch] = useState({ words: "", replacement: "", matchCase: false, wholeWords: true });
  const [skipped, setSkipped] = useState(/** @type {string[]} */ ([]));
  const { revision } = game.use();
  const { answer, refusal, isWaiting } = useAnswer("find", search.words ? { search } : null, revision, PAUSE);
  const isAtWork = isBusy.use();
  const found = (search.words && answer) || [];
  const chosen = found.filter((each) => !each.whyNot && !skipped.includes(each.id)).map((each) => each.id);
  const close = () => go({ dialog: "" }, false);

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (!(await offerToSave("Only what is saved is searched."))) return;
    // Saving has changed what there is to find, and the designer should see that first.
    if (game.value.revision !== revision || !(await edit("replace", { search, chosen }))) return;
    close();
    tell(`Replaced in ${plural(chosen.length, "place")}.`, { label: "Undo", run: undo });
  }
  /** @param {"words" | "replacement"} name @param {string} label */
  const box = (name, label) => html`
    <input
      class="grows"
      aria-label=${label}
      placeholder=${label}
      onInput=${withValue((text) => setSearch({ ...search, [name]: text }))}
    />
  `;
  /** @param {"matchCase" | "wholeWords"} name @param {string} label */
  const tick = (name, label) => html`
    <${Switch}
      label=${label}
      isOn=${search[name]}
      onDone=${(/** @type {boolean} */ isOn) => setSearch({ ...search, [name]: isOn })}
    />
  `;
  return html`
    <${Dialog} title="Find and replace" size="large" onClose=${close}>
      <form class="line" onSubmit=${onSubmit}>
        ${box("words", "Find")}
        ${box("replacement", "Replace with")}
        <button class="main" disabled=${!chosen.length || isWaiting || isAtWork}>
          ${isAtWork ? "Checking every card…" : `Replace in ${plural(chosen.length, "place")}`}
        </button>
      </form>
      <div class="line">
        ${tick("wholeWords", "Whole words")}
        ${tick("matchCase", "Match case")}
      </div>
      ${refusal && html`<p class="fault error">${refusal}</p>`}
      ${search.words && !isWaiting && !refusal && !found.length && html`<${Empty}>Nothing in the game has that.<//>`}
      <${Occurrences} found=${found} skipped=${skipped} onSkip=${setSkipped} />
    <//>
  `;
}
