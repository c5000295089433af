// What each of a deck's columns is for: one of the card's standard fields, something else that prints, or neither.
import { edit, game } from "../core/game.js";
import { html } from "../core/html.js";
import { useAnswer } from "../core/server.js";
import { Menu } from "../parts/inputs.js";

/** @param {{deck: DeckView}} props */
export function Columns({ deck }) {
  const { revision, isReadOnly } = game.use();
  const found = useAnswer("column_uses", { deck: deck.key }, revision).answer;
  if (!found) return null;
  /** @param {ColumnUse} column */
  const row = ({ field, label, sample, use, uses }) => html`
    <li key=${label}>
      <div><b>${label}</b><small>${sample}</small></div>
      <${Menu}
        aria-label="What ${label} is"
        value=${use}
        offers=${uses}
        disabled=${isReadOnly || uses.length < 2}
        onDone=${(/** @type {string} */ next) => edit("use_column", { deck: deck.key, field, use: next })}
      />
    </li>
  `;
  return html`<ul class="columns">${found.map(row)}</ul>`;
}
