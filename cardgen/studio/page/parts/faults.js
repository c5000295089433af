import { html } from "../core/html.js";
import { link } from "../core/place.js";
import { sentence } from "../core/words.js";

/** @param {{fault: FaultView, children?: unknown}} props */
export const Fault = ({ fault, children }) => html`
  <div class="fault ${fault.severity}">
    <p>${sentence(fault.message)}</p>
    ${fault.hint && html`<p class="aside">${sentence(fault.hint)}</p>`}
    ${children}
  </div>
`;

/**
 * The worst that each card has.
 * @param {ProblemView[]} problems errors first
 */
export function worstByCard(problems) {
  const worst = new Map();
  for (const { fault, cards, language } of problems.toReversed()) {
    if (fault.severity !== "note" && !language) for (const key of cards) worst.set(key, fault.severity);
  }
  return /** @type {Map<string, string>} */ (worst);
}

/**
 * What a view shows in place of its contents.
 * @param {{children: unknown, isWaiting?: boolean}} props
 */
export const Empty = ({ children, isWaiting }) =>
  html`<div class="empty">${isWaiting && html`<i class="spinner" />`}${children}</div>`;

/** @param {{what: string}} props */
export const LastGood = ({ what }) => html`
  <div class="banner warning">
    <p>These are the last ${what} that could be made.</p>
    <a href=${link({ problems: "open" })}>See the problems</a>
  </div>
`;
