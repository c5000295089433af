// Data of the designer's own: a list, some named values, or rows of them.
import { html } from "../core/html.js";
import { ArtPicker } from "../parts/art.js";
import { IconButton } from "../parts/buttons.js";
import { Chips, TextInput } from "../parts/inputs.js";
import { ColourInput, PickedInput } from "./pickers.js";

/** @typedef {Record<string, unknown>} Block */
/** @typedef {{label: string, value: unknown, canBeFields?: boolean, onDone: (value: unknown) => unknown}} DataProps */

/** @param {unknown} value @returns {value is Block} */
const isBlock = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown} value */
const isText = (value) => typeof value !== "object";
/** @param {unknown} value */
const isRow = (value) => isBlock(value) && Object.values(value).every(isText);

/** @param {Block} block @param {string} name */
const without = (block, name) => Object.fromEntries(Object.entries(block).filter(([each]) => each !== name));

/**
 * A box that is emptied once its text has been taken.
 * @param {{label: string, onDone: (text: string) => unknown}} props
 */
function Adder({ label, onDone }) {
  /** @param {From} event */
  function onChange({ currentTarget }) {
    const text = currentTarget.value.trim();
    currentTarget.value = "";
    if (text) onDone(text);
  }
  return html`<input aria-label=${label} placeholder="+ ${label}" onChange=${onChange} />`;
}

/** @param {{value: Block, onDone: (value: unknown) => unknown}} props */
function Pairs({ value, onDone }) {
  /** @param {[string, unknown]} entry */
  const pair = ([name, each]) => html`
    <div key=${name} class=${isText(each) ? "datum" : "datum deep"}>
      <b>${name.replaceAll("_", " ")}</b>
      <${Data}
        label=${name}
        value=${each}
        onDone=${(/** @type {unknown} */ next) => onDone({ ...value, [name]: next })}
      />
      <${IconButton}
        icon="close"
        label="Remove ${name}"
        onClick=${() => onDone(Object.keys(value).length > 1 ? without(value, name) : null)}
      />
    </div>
  `;
  return html`
    <div class="data">
      ${Object.entries(value).map(pair)}
      <${Adder}
        label="Name of a new entry"
        onDone=${(/** @type {string} */ name) => name in value || onDone({ ...value, [name]: "" })}
      />
    </div>
  `;
}

/**
 * Rows that are listed, or each under a name.
 * @param {{value: Block | Block[], onDone: (value: unknown) => unknown}} props
 */
function Rows({ value, onDone }) {
  const isNamed = !Array.isArray(value);
  const rows = /** @type {[string, Block][]} */ (Object.entries(value));
  const columns = [...new Set(rows.flatMap(([, row]) => Object.keys(row)))];
  /** @param {[string, Block][]} next */
  const write = (next) => onDone(isNamed ? Object.fromEntries(next) : next.map(([, row]) => row));
  /** @param {number} at @param {string} column @param {string} text */
  function setCell(at, column, text) {
    const [name, row] = rows[at];
    const changed = text ? { ...row, [column]: text } : without(row, column);
    return write(rows.with(at, [name, changed]));
  }
  /** @param {string} column */
  function lettersIn(column) {
    const longest = Math.max(...rows.map(([, row]) => String(row[column] ?? "").length));
    return Math.min(Math.max(longest, 3), 36);
  }
  /** @param {[string, Block]} entry @param {number} at */
  const line = ([name, row], at) => html`
    <tr key=${name}>
      ${isNamed && html`<th scope="row">${name}</th>`}
      ${columns.map(
        (column) => html`
          <td>
            <${TextInput}
              aria-label="${column} of ${isNamed ? name : `row ${at + 1}`}"
              size=${lettersIn(column)}
              value=${String(row[column] ?? "")}
              onDone=${(/** @type {string} */ text) => setCell(at, column, text)}
            />
          </td>
        `,
      )}
      <td>
        <${IconButton}
          icon="close"
          label="Remove ${isNamed ? name : `row ${at + 1}`}"
          disabled=${rows.length < 2}
          onClick=${() => write(rows.toSpliced(at, 1))}
        />
      </td>
    </tr>
  `;
  /** @param {string} text */
  function addRow(text) {
    if (isNamed && text in value) return;
    const row = { [columns[0]]: isNamed ? "" : text };
    return write([...rows, [text, row]]);
  }
  return html`
    <div class="data">
      <div class="rows-of-data">
        <table>
          <thead>
            <tr>
              ${isNamed && html`<td />`}
              ${columns.map((column) => html`<th scope="col">${column.replaceAll("_", " ")}</th>`)}
            </tr>
          </thead>
          <tbody>${rows.map(line)}</tbody>
        </table>
      </div>
      <div class="pair">
        <${Adder} label=${isNamed ? "Name of a new row" : `A new row's ${columns[0]}`} onDone=${addRow} />
        <${Adder}
          label="Name of a new column"
          onDone=${(/** @type {string} */ name) =>
            columns.includes(name) || write(rows.with(0, [rows[0][0], { ...rows[0][1], [name]: "" }]))}
        />
      </div>
    </div>
  `;
}

/** @param {DataProps} props @returns {unknown} */
export function Data({ label, value, canBeFields, onDone }) {
  if (isText(value)) {
    const typed = { label, value: String(value), onDone };
    if (/^colou?r$/i.test(label)) return html`<${ColourInput} ...${typed} />`;
    if (/^art$/i.test(label)) return html`<${PickedInput} ...${typed} picker=${ArtPicker} />`;
    const input = html`
      <${TextInput} aria-label=${label} isLong=${String(value).length > 60} value=${String(value)} onDone=${onDone} />
    `;
    const more = html`
      <button type="button" onClick=${() => onDone({ kind: value, color: "", art: "" })}>Colour or picture…</button>
    `;
    return canBeFields ? html`<div class="with-button">${input}${more}</div>` : input;
  }
  const members = Object.values(/** @type {Block} */ (value));
  if (members.length && members.every(isRow)) return html`<${Rows} value=${value} onDone=${onDone} />`;
  if (isBlock(value)) return html`<${Pairs} value=${value} onDone=${onDone} />`;
  if (members.every(isText) && new Set(members).size === members.length) {
    return html`<${Chips} values=${members.map(String)} onDone=${onDone} />`;
  }
  /** @param {unknown} member @param {number} at */
  const item = (member, at) => html`
    <div class="datum">
      <b>${at + 1}</b>
      <${Data}
        label=${`${label} ${at + 1}`}
        value=${member}
        onDone=${(/** @type {unknown} */ next) => onDone(members.with(at, next))}
      />
      <${IconButton} icon="close" label="Remove ${at + 1}" onClick=${() => onDone(members.toSpliced(at, 1))} />
    </div>
  `;
  return html`
    <div class="data">
      ${members.map(item)}
      <div><button type="button" onClick=${() => onDone([...members, members.at(-1)])}>Add another</button></div>
    </div>
  `;
}
