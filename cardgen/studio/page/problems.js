// One list of all that is wrong, each with the way to its place.
import { link, store } from "./store.js";
import { html } from "./vendor/preact.js";

/** By card. @param {Problem[]} problems errors first */
export function worstOf(problems) {
  const serious = problems.filter((problem) => problem.severity !== "note").reverse();
  return new Map(serious.flatMap((problem) => problem.cards.map((key) => /** @type {const} */ ([key, problem.severity]))));
}

/** @param {{fault: Fault, children?: unknown}} props */
export const FaultLine = ({ fault, children }) => html`<div class="fault ${fault.severity}">
  <p>${fault.message}</p>${fault.hint && html`<p class="aside">${fault.hint}</p>`}${children}
</div>`;

/** @param {{problem: Problem}} props */
function Placed({ problem }) {
  const where = `${problem.file}${problem.line ? `, line ${problem.line}` : ""}`;
  const card = store.game.items.find((item) => item.key === problem.cards[0]);
  return html`<${FaultLine} fault=${problem}>
    ${card && html`<a href=${link({ card: card.key, field: problem.field })}>Open ${card.name}</a>`}
    ${problem.file.endsWith(".md") && html`<a href=${link({ view: "rulebook", card: "" })}>Open the rulebook</a>`}
    <details open=${!card && problem.severity === "error"}>
      <summary>${where} <small>${problem.code}</small></summary>
      <pre>${problem.excerpt.map(([number, line]) => html`<span class=${number === problem.line ? "here" : ""}>${`${number}`.padStart(4)}  ${line}${"\n"}</span>`)}</pre>
      <small>${problem.path}</small>
    </details>
  <//>`;
}

export function Problems() {
  const [notes, serious] = [true, false].map((isNote) => store.game.problems.filter((each) => (each.severity === "note") === isNote));
  return html`<aside class="problems" aria-label="Problems">
    <div class="heading"><h2>Problems</h2><a href=${link({ problems: "" })}>Close</a></div>
    ${serious.length ? serious.map((problem) => html`<${Placed} problem=${problem} />`) : html`<p class="aside">${store.game.isChecking ? "Checking…" : "There are none."}</p>`}
    ${notes.length > 0 && html`<details><summary>Notes (${notes.length})</summary>${notes.map((problem) => html`<${Placed} problem=${problem} />`)}</details>`}
  </aside>`;
}
