// Renaming something everywhere, after showing each place that will change.
import { useState } from "preact/hooks";
import { edit, isBusy } from "../core/game.js";
import { html, withValue } from "../core/html.js";
import { tell } from "../core/notices.js";
import { go, place } from "../core/place.js";
import { offerToSave, undo } from "../core/saving.js";
import { useAnswer } from "../core/server.js";
import { Store } from "../core/store.js";
import { plural, sentence } from "../core/words.js";
import { Dialog } from "../parts/dialog.js";
import { Occurrences } from "../parts/occurrences.js";

/** @typedef {{kind: Routes["rename"]["takes"]["kind"], old: string, card: string}} Subject */

const PAUSE = 250;
const subject = new Store(/** @type {Subject | null} */ (null));

/**
 * @param {Subject["kind"]} kind
 * @param {string} old
 * @param {string} card its key, to tell it from others of its name
 */
export async function rename(kind, old, card = "") {
  if (await offerToSave("Only what is saved is renamed.")) subject.set({ kind, old, card });
}

/** @param {Subject} props */
function Plan({ kind, old, card }) {
  const [name, setName] = useState(old);
  const [skipped, setSkipped] = useState(/** @type {string[]} */ ([]));
  const isAtWork = isBusy.use();
  const isNew = name.trim() !== "" && name.trim() !== old;
  const request = { kind, old, new: name.trim(), card };
  const { answer, refusal, isWaiting } = useAnswer("plan_rename", isNew ? request : null, "", PAUSE);
  const plan = isNew && !refusal ? answer : null;
  const mentions =
    plan?.mentions.filter((each) => !each.whyNot && !skipped.includes(each.id)).map((each) => each.id) ?? [];
  const count = (plan?.uses.length ?? 0) + mentions.length;
  const renaming = plan ? `Rename in ${plural(count, "place")}` : "Rename";
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const renamed = plan && !isWaiting && (await edit("rename", { ...request, mentions }));
    if (!renamed) return;
    subject.set(null);
    if (kind === "deck" && place.value.at) {
      go({ at: JSON.stringify([JSON.parse(place.value.at)[0], request.new]) }, false);
    }
    tell([`Renamed ${old} in ${plural(count, "place")}.`, ...renamed.answer.map(sentence)].join(" "), {
      label: "Undo",
      run: undo,
    });
  }
  return html`
    <${Dialog} title="Rename the ${kind} “${old}”" size="large" onClose=${() => subject.set(null)}>
      <form class="line" onSubmit=${onSubmit}>
        <input
          class="grows"
          aria-label="Its new name"
          value=${name}
          onFocus=${(/** @type {From} */ event) => event.currentTarget.select()}
          onInput=${withValue(setName)}
        />
        <button class="main" disabled=${!plan || isWaiting || isAtWork}>
          ${isAtWork ? "Checking every card…" : renaming}
        </button>
      </form>
      ${isNew && refusal && !isWaiting && html`<p class="fault error">${refusal}</p>`}
      ${plan && html`<h3>These will change</h3><${Occurrences} found=${plan.uses} />`}
      ${
        plan &&
        plan.mentions.length > 0 &&
        html`
          <h3>These mention it. Untick any that mean something else</h3>
          <${Occurrences} found=${plan.mentions} skipped=${skipped} onSkip=${setSkipped} />
        `
      }
      ${
        plan &&
        plan.inCode.length > 0 &&
        html`
          <h3>Change these yourself, or playtests will fail</h3>
          <${Occurrences} found=${plan.inCode} />
        `
      }
    <//>
  `;
}

export function Renaming() {
  const chosen = subject.use();
  return chosen && html`<${Plan} ...${chosen} />`;
}
