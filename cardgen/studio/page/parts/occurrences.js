// Places where words will change, each with what it will become.

import { html } from "../core/html.js";
import { toggled } from "../core/lists.js";

const MOST_SHOWN = 300;

/**
 * With `onSkip`, each can be left out.
 * @param {{found: OccurrenceView[], skipped?: string[], onSkip?: (ids: string[]) => void}} props
 */
export function Occurrences({ found, skipped = [], onSkip }) {
  /** @param {OccurrenceView} occurrence */
  function row({ id, label, before, found: words, after, new: replacement, whyNot }) {
    const toggle = () => onSkip?.(toggled(skipped, id));
    return html`
      <label class="match" key=${id}>
        ${
          onSkip &&
          html`
            <input
              type="checkbox"
              checked=${!whyNot && !skipped.includes(id)}
              disabled=${Boolean(whyNot)}
              onChange=${toggle}
            />
          `
        }
        <span>
          <small>${label}${whyNot && ` (read-only: ${whyNot})`}</small>
          <br />
          ${before}
          <del>${words}</del>
          <ins>${replacement}</ins>
          ${after}
        </span>
      </label>
    `;
  }
  return html`
    <div>
      ${found.slice(0, MOST_SHOWN).map(row)}
      ${found.length > MOST_SHOWN && html`<p class="aside">And ${found.length - MOST_SHOWN} more.</p>`}
    </div>
  `;
}
