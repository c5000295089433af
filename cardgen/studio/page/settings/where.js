// Picks some of the game's cards, by the values that they have in its columns.
import { useState } from "preact/hooks";
import { game } from "../core/game.js";
import { html } from "../core/html.js";
import { capitalised } from "../core/words.js";
import { Chips, Menu } from "../parts/inputs.js";

const LONGEST_VALUE = 40;

/** @param {SettingView} setting */
export const isWhere = ({ kind, names, additions }) =>
  kind === "named" && names === "field" && additions[0]?.kind === "list";

/** @param {string} field */
function valuesIn(field) {
  const values = game.value.items.map((card) => card.originals[field] ?? card.fields[field] ?? "");
  return [...new Set(values)].filter((value) => value && value.length <= LONGEST_VALUE);
}

/**
 * `value` is what has been chosen for one that is not saved yet.
 * @param {import("./controls.js").ControlProps} props
 */
export function Where({ id, setting, value, onDone }) {
  // A column can't be saved until it has a value.
  const [added, setAdded] = useState("");
  const saved = setting.fields.map((field) => [String(field.path.at(-1)), field.value]);
  const entries = value && typeof value === "object" ? Object.entries(value) : saved;
  /** @type {Record<string, string[]>} */
  const picked = Object.fromEntries(entries.map(([field, values]) => [field, [values].flat().map(String)]));
  const columns = new Map(game.value.decks.flatMap((deck) => deck.columns.map(({ field, label }) => [field, label])));
  /** @param {string} field @param {string[]} values */
  function pick(field, values) {
    const next = Object.entries({ ...picked, [field]: values }).filter(([, each]) => each.length);
    onDone(next.length ? Object.fromEntries(next) : null);
  }
  /** @param {string} field */
  const row = (field) => html`
    <div key=${field} class="datum where">
      <label for="${id} ${field}">${capitalised(columns.get(field) ?? field)} is</label>
      <${Chips}
        id="${id} ${field}"
        values=${picked[field] ?? []}
        offers=${valuesIn(field)}
        onDone=${(/** @type {string[]} */ values) => pick(field, values)}
      />
    </div>
  `;
  const fields = [...new Set([...Object.keys(picked), added])].filter(Boolean);
  const others = [...columns].filter(([field]) => !fields.includes(field));
  const offers = [["", fields.length ? "And by another column…" : "Choose a column…"], ...others];
  return html`
    <div class="data">
      ${fields.map(row)}
      <${Menu} key=${fields.length} id=${id} value="" offers=${offers} onDone=${setAdded} />
    </div>
  `;
}
