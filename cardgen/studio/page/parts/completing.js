// A box for card text, which offers icons, keywords, fields and cards after a {.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { game } from "../core/game.js";
import { html } from "../core/html.js";
import { useAnswer } from "../core/server.js";
import { GameIcon } from "./icons.js";

/** @typedef {{text: string, kind: string, path?: string}} Offer */

const MOST_OFFERS = 8;
/** What has been typed since a brace that is still open. */
export const OPEN_BRACE = /(?<!\{)\{([^{}%#\n]{0,40})$/;

/** @param {string} typed @param {string[]} fields @param {IconView[]} bundled @returns {Offer[]} */
export function offersFor(typed, fields, bundled) {
  const { keywords, icons, items } = game.value;
  const cards = new Set(
    items.filter((card) => card.count && card.fields.name).map((card) => card.originals.name ?? card.fields.name),
  );
  const others = bundled.filter(({ name }) => !icons.includes(name));
  const all = [
    ...icons.map((text) => ({ text, kind: "icon" })),
    ...keywords.map((text) => ({ text, kind: "keyword" })),
    ...fields.map((field) => ({ text: `=${field}`, kind: "field" })),
    ...[...cards].map((name) => ({ text: `card: ${name}`, kind: "card" })),
    ...others.map(({ name, path }) => ({ text: name, kind: "icon", path })),
  ];
  return all.filter(({ text }) => text.toLowerCase().includes(typed.toLowerCase())).slice(0, MOST_OFFERS);
}

/**
 * @param {{
 *   id: string,
 *   label?: string,
 *   text: string,
 *   fields: string[],
 *   isProse: boolean,
 *   isFixed: boolean,
 *   onText: (text: string) => void,
 * }} props
 */
export function TextBox({ id, label, text, fields, isProse, isFixed, onText }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [caret, setCaret] = useState(-1);
  const [chosen, setChosen] = useState(0);
  const typed = caret < 0 ? undefined : text.slice(0, caret).match(OPEN_BRACE)?.[1];
  const search = typed && typed.length > 1 ? { word: typed, most: MOST_OFFERS } : null;
  const bundled = useAnswer("pictures_named", search);
  const icons = (search && bundled.answer?.icons) ?? [];
  const list = typed === undefined ? [] : offersFor(typed, fields, icons);
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = "0";
    box.current.style.height = `${box.current.scrollHeight + 2}px`;
  }, [text]);

  /** @param {Offer} offer */
  function accept(offer) {
    const end = caret + (text.slice(caret).match(/^[\w-]*\}/)?.[0].length ?? 0);
    box.current?.setRangeText(`${offer.text}}`, caret - (typed ?? "").length, end, "end");
    setCaret(-1);
    onText(box.current?.value ?? text);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const step = { ArrowDown: 1, ArrowUp: list.length - 1 }[event.key];
    if (event.isComposing || !(list.length || (event.key === "Enter" && !isProse))) return;
    if (step && list.length) setChosen((chosen + step) % list.length);
    else if (list.length && (event.key === "Enter" || event.key === "Tab")) accept(list[chosen] ?? list[0]);
    else if (event.key === "Escape") setCaret(-1);
    else if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {From<HTMLTextAreaElement>} event */
  function onInput({ currentTarget }) {
    setCaret(currentTarget.selectionStart);
    setChosen(0);
    onText(currentTarget.value);
  }

  /**
   * Before the box loses the focus.
   * @param {Offer} offer
   * @returns {(event: Event) => void}
   */
  const picking = (offer) => (event) => {
    event.preventDefault();
    accept(offer);
  };
  return html`
    <div class="text-box">
      <textarea
        id=${id}
        aria-label=${label}
        ref=${box}
        rows="1"
        dir="auto"
        class=${isProse ? "prose" : ""}
        value=${text}
        readOnly=${isFixed}
        spellcheck=${isProse}
        aria-activedescendant=${list.length ? `offer-${chosen}` : null}
        onBlur=${() => setCaret(-1)}
        ...${{ onInput, onKeyDown }}
      />
      ${
        list.length > 0 &&
        html`
          <ul role="listbox">
            ${list.map(
              (offer, n) => html`
                <li id="offer-${n}" role="option" aria-selected=${n === chosen} onMouseDown=${picking(offer)}>
                  ${offer.path && html`<${GameIcon} path=${offer.path} />`}
                  ${offer.text}
                  <small>${offer.kind}</small>
                </li>
              `,
            )}
          </ul>
        `
      }
    </div>
  `;
}
