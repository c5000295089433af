// Fields that hand over their value when the designer has finished with it.
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html, withValue } from "../core/html.js";
import { IconButton } from "./buttons.js";

/** @typedef {[value: string, words: string]} Offer */

/** @param {{label: string, tip?: string, extra?: unknown, children: (id: string) => unknown}} props */
export function Labelled({ label, tip, extra, children }) {
  const id = useId();
  return html`
    <div class="field">
      <div class="label"><label for=${id}>${label}</label>${extra}</div>
      ${children(id)}
      ${tip && html`<p class="aside">${tip}</p>`}
    </div>
  `;
}

/**
 * On Enter, or on leaving it. What is being typed is not disturbed by news of the game.
 * @param {{
 *   value: string,
 *   offers?: string[],
 *   isLong?: boolean,
 *   onDone: (text: string) => unknown,
 *   onDraft?: (text: string) => void,
 *   [attribute: string]: unknown,
 * }} props
 */
export function TextInput({ value, offers, isLong, onDone, onDraft, ...attributes }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const handed = useRef(/** @type {string | null} */ (null));
  const list = useId();
  useLayoutEffect(() => {
    if (handed.current === typed) setTyped(null);
  }, [value]);
  /** @param {From} event */
  function onChange({ currentTarget }) {
    handed.current = currentTarget.value;
    if (currentTarget.value === value) setTyped(null);
    else onDone(currentTarget.value);
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Escape" || typed === null) return;
    event.preventDefault();
    setTyped(null);
  }
  /** @param {From} event */
  function onInput({ currentTarget }) {
    setTyped(currentTarget.value);
    onDraft?.(currentTarget.value);
  }
  const shared = { ...attributes, value: typed ?? value, dir: "auto", onInput, onChange, onKeyDown };
  if (isLong) return html`<textarea rows="3" ...${shared} />`;
  return html`
    <input list=${offers && list} ...${shared} />
    ${offers && html`<datalist id=${list}>${offers.map((offer) => html`<option value=${offer} />`)}</datalist>`}
  `;
}

/** @param {{value: string, offers: Offer[], onDone: (value: string) => unknown, [attribute: string]: unknown}} props */
export function Menu({ value, offers, onDone, ...attributes }) {
  const all = offers.some(([each]) => each === value) ? offers : [[value, value], ...offers];
  return html`
    <select ...${attributes} value=${value} onChange=${withValue(onDone)}>
      ${all.map(([each, words]) => html`<option value=${each}>${words}</option>`)}
    </select>
  `;
}

/**
 * @param {{label: string, tip?: string, isOn: boolean, disabled?: boolean, onDone: (isOn: boolean) => unknown}} props
 */
export const Switch = ({ label, tip, isOn, disabled, onDone }) => html`
  <label class="switch">
    <input type="checkbox" checked=${isOn} disabled=${disabled} onChange=${() => onDone(!isOn)} />
    <span>${label}${tip && html`<small>${tip}</small>`}</span>
  </label>
`;

/**
 * A short list of texts.
 * @param {{id?: string, values: string[], offers?: string[], onDone: (values: string[]) => unknown}} props
 */
export function Chips({ id, values, offers = [], onDone }) {
  const list = useId();
  /** @param {From} event */
  function onChange({ currentTarget }) {
    const text = currentTarget.value.trim();
    currentTarget.value = "";
    if (text && !values.includes(text)) onDone([...values, text]);
  }
  /** @param {string} value */
  const chip = (value) => html`
    <span class="chip">
      ${value}
      <${IconButton}
        icon="close"
        label="Take out ${value}"
        onClick=${() => onDone(values.filter((each) => each !== value))}
      />
    </span>
  `;
  return html`
    <div class="chips">
      ${values.map(chip)}
      <input id=${id} list=${list} placeholder="Add…" onChange=${onChange} />
      <datalist id=${list}>
        ${offers.filter((offer) => !values.includes(offer)).map((offer) => html`<option value=${offer} />`)}
      </datalist>
    </div>
  `;
}
