// A button that opens a list of things to add.
import { useId, useRef } from "preact/hooks";
import { html } from "../core/html.js";
import { Icon } from "./icons.js";

/** @param {{label: string, offers: string[][], onPick: (value: string) => void}} props */
export function MenuButton({ label, offers, onPick }) {
  const id = useId();
  const menu = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {From<HTMLElement>} event */
  function onOpen({ currentTarget }) {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    Object.assign(menu.current?.style ?? {}, { left: `${Math.min(left, innerWidth - 230)}px`, top: `${bottom + 4}px` });
  }
  /** @param {KeyboardEvent & {target: HTMLElement}} event */
  function onKeyDown(event) {
    const next = { ArrowDown: event.target.nextElementSibling, ArrowUp: event.target.previousElementSibling }[
      event.key
    ];
    if (next instanceof HTMLElement) next.focus();
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
  }
  /** @param {string[]} offer @param {number} number */
  const item = ([value, words], number) => html`
    <button
      role="menuitem"
      class="quiet"
      autofocus=${number === 0}
      popovertarget=${id}
      popovertargetaction="hide"
      onClick=${() => onPick(value)}
    >
      ${words}
    </button>
  `;
  return html`
    <button class="adding" aria-label="Add: ${label}" aria-haspopup="menu" popovertarget=${id} onClick=${onOpen}>
      <${Icon} name="plus" />
      ${label}
    </button>
    <div id=${id} ref=${menu} class="menu" role="menu" popover="auto" onKeyDown=${onKeyDown}>${offers.map(item)}</div>
  `;
}
