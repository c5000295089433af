import { applies, keysAsShown } from "../core/actions.js";
import { html } from "../core/html.js";
import { Icon } from "./icons.js";

/** @typedef {import("./icons.js").IconName} IconName */

/** @param {{icon: IconName, label: string, title?: string, disabled?: boolean, onClick: () => void}} props */
export const IconButton = ({ icon, label, title, disabled, onClick }) => html`
  <button type="button" class="quiet square" aria-label=${label} title=${title ?? label} ...${{ disabled, onClick }}>
    <${Icon} name=${icon} />
  </button>
`;

/**
 * With an icon it shows only that, unless it `hasLabel`. `more` follows the label in its tip.
 * @param {{action: import("../core/actions.js").Action, icon?: IconName, hasLabel?: boolean, more?: string}} props
 */
export function ActionButton({ action, icon, hasLabel = !icon, more }) {
  const keys = action.keys ? `(${keysAsShown(action.keys[0])})` : "";
  const title = [action.label, more, keys].filter(Boolean).join(" ");
  const shared = { title, disabled: !applies(action), onClick: () => action.run() };
  if (!hasLabel) return html`<${IconButton} icon=${icon} label=${action.label} ...${shared} />`;
  return html`
    <button type="button" class="quiet" ...${shared}>
      ${icon && html`<${Icon} name=${icon} />`}
      ${action.label}
    </button>
  `;
}

/**
 * A button that asks for files.
 * @param {{
 *   accept?: string,
 *   multiple?: boolean,
 *   kind?: string,
 *   onFiles: (files: File[]) => void,
 *   children: unknown,
 * }} props
 */
export function FileButton({ accept, multiple, kind, onFiles, children }) {
  /** @param {From} event */
  function onChange({ currentTarget }) {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    if (files.length) onFiles(files);
  }
  return html`
    <label class="button ${kind ?? ""}">
      ${children}
      <input type="file" class="unseen" ...${{ accept, multiple, onChange }} />
    </label>
  `;
}
