// Values that can be typed, or chosen with the pointer.
import { useState } from "preact/hooks";
import { html, withValue } from "../core/html.js";
import { TextInput } from "../parts/inputs.js";

/**
 * @typedef {{
 *   id?: string,
 *   label: string,
 *   value: string,
 *   placeholder?: string,
 *   onDone: (text: string) => unknown,
 * }} PickerProps
 */

/**
 * One with no id has no label beside it.
 * @param {PickerProps} props
 */
const Words = ({ id, label, value, placeholder, onDone }) =>
  html`<${TextInput} ...${{ id, value, placeholder, onDone }} aria-label=${id ? null : label} />`;

/**
 * Any colour that the browser knows, as its picker needs it.
 * @param {string} colour
 */
function asHex(colour) {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (context) context.fillStyle = colour.replaceAll(" ", "");
  return String(context?.fillStyle).match(/^#.{6}/)?.[0] ?? "#000000";
}

/** @param {PickerProps} props */
export const ColourInput = (props) => html`
  <div class="with-button">
    <input
      type="color"
      aria-label="Pick: ${props.label}"
      value=${asHex(props.value || (props.placeholder ?? ""))}
      onChange=${withValue(props.onDone)}
    />
    <${Words} ...${props} />
  </div>
`;

/** @param {PickerProps & {picker: unknown}} props */
export function PickedInput({ picker, ...props }) {
  const [isPicking, setPicking] = useState(false);
  /** @param {string} name */
  function onChoose(name) {
    setPicking(false);
    props.onDone(name);
  }
  return html`
    <div class="with-button">
      <${Words} ...${props} />
      <button type="button" aria-label="Choose: ${props.label}" onClick=${() => setPicking(true)}>Choose…</button>
      ${isPicking && html`<${picker} onChoose=${onChoose} onClose=${() => setPicking(false)} />`}
    </div>
  `;
}
