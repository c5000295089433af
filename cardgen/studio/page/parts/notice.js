import { classes, html } from "../core/html.js";
import { notice } from "../core/notices.js";
import { IconButton } from "./buttons.js";

export function Notice() {
  const told = notice.use();
  const shown =
    told &&
    html`
      <div class=${classes("notice", told.isError && "error")}>
        <p>${told.text}</p>
        ${told.action && html`<button class="quiet" onClick=${told.action.run}>${told.action.label}</button>`}
        <${IconButton} icon="close" label="Dismiss" onClick=${() => notice.set(null)} />
      </div>
    `;
  return html`<div aria-live="polite">${shown}</div>`;
}
