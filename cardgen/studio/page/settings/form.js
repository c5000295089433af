// A form for any part of the settings. Each change is saved at once, as a step that Undo takes back.
import { useState } from "preact/hooks";
import { edit } from "../core/game.js";
import { html, withValue } from "../core/html.js";
import { capitalised } from "../core/words.js";
import { IconButton } from "../parts/buttons.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icons.js";
import { Labelled, Menu } from "../parts/inputs.js";
import { rename } from "../views/renaming.js";
import { Control, isSimple } from "./controls.js";
import { isWhere } from "./where.js";

/** These are in sight even when they are not set. */
const USUAL =
  `name size shape count color font heading_font look reminder icon cell holds sleeves depth fits by language
  languages paper total also_needed numbered at art text author version copyright`.split(/\s+/);
/** These come first. */
const FIRST = ["name", "size", "shape"];

/** @param {SettingView} setting @param {unknown} value */
export const write = ({ path }, value) => edit("set_setting", { path, value });

/** @param {SettingView} setting */
const keyOf = (setting) => String(setting.path.at(-1));
/** @param {SettingView} setting */
const isFile = (setting) => setting.kind === "file";
/** @param {SettingView} setting */
export const labelOf = (setting) => capitalised(setting.label.replace(/\bColor\b/, "Colour"));

/** @param {{setting: SettingView, value?: unknown, extra?: unknown, onDone?: (value: unknown) => unknown}} props */
export function Simple({ setting, value = setting.value, extra, onDone = (next) => write(setting, next) }) {
  /** @param {string} id */
  const control = (id) => html`<${Control} ...${{ id, setting, value, onDone }} />`;
  if (setting.kind !== "flag") {
    return html`<${Labelled} label=${labelOf(setting)} tip=${setting.description} extra=${extra}>${control}<//>`;
  }
  return html`
    <label class="switch">
      ${control("")}
      <span>${labelOf(setting)}<small>${setting.description}</small></span>
    </label>
  `;
}

/**
 * What a new entry needs, asked for all together, since a part of it would not load.
 * @param {{holder: SettingView | null, blanks: SettingView[], onClose: () => void}} props
 */
function Adding({ holder, blanks, onClose }) {
  const [label, setLabel] = useState(blanks[0].label);
  const [name, setName] = useState("");
  const [values, setValues] = useState(/** @type {Record<string, unknown>} */ ({}));
  const blank = blanks.find((each) => each.label === label) ?? blanks[0];
  const needsName = Boolean(holder && holder.kind !== "list");
  const isTaken = holder?.fields.some((field) => needsName && field.label.toLowerCase() === name.trim().toLowerCase());
  /**
   * Its name is asked for already, and its files are started in their own views.
   * @param {SettingView} field
   */
  const canWait = (field) => (needsName && keyOf(field) === "name") || [field, ...field.additions].some(isFile);
  const isAsked = (/** @type {SettingView} */ field) => field.isRequired || (isSimple(field) && !canWait(field));
  const asked = blank.kind === "block" ? blank.fields.filter(isAsked) : [blank];
  const inOrder = asked.toSorted((a, b) => Number(b.isRequired) - Number(a.isRequired));
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    const filled = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
    const value = blank.kind === "block" ? filled : (filled[keyOf(blank)] ?? "");
    const path = needsName ? [...blank.path.slice(0, -1), name.trim()] : blank.path;
    if (await edit("set_setting", { path, value })) onClose();
  }
  /** @param {SettingView} field */
  const row = (field) => html`
    <${Simple}
      key=${label + keyOf(field)}
      value=${values[keyOf(field)] ?? null}
      setting=${{
        ...field,
        label: field === blank ? "Its value" : field.label,
        kind: isSimple(field) ? field.kind : "data",
      }}
      onDone=${(/** @type {unknown} */ value) => setValues({ ...values, [keyOf(field)]: value })}
    />
  `;
  const kinds = blanks.map((each) => [each.label, each.description || capitalised(each.label)]);
  return html`
    <${Dialog} title="Add to ${labelOf(holder ?? blank).toLowerCase()}" onClose=${onClose}>
      <form class="form" onSubmit=${onSubmit}>
        ${
          blanks.length > 1 &&
          html`
            <${Labelled} label="Kind">
              ${(/** @type {string} */ id) => html`
                <${Menu}
                  id=${id}
                  value=${label}
                  offers=${kinds}
                  onDone=${(/** @type {string} */ next) => {
                    setLabel(next);
                    setValues({});
                  }}
                />
              `}
            <//>
          `
        }
        ${
          needsName &&
          html`
            <${Labelled} label="Its name" tip=${isTaken && "There is one of that name already."}>
              ${(/** @type {string} */ id) => html`
                <input id=${id} required list="names" value=${name} onInput=${withValue(setName)} />
              `}
            <//>
            <datalist id="names">${holder?.choices.map((each) => html`<option value=${each} />`)}</datalist>
          `
        }
        ${inOrder.map(row)}
        <div class="answers"><button class="main" disabled=${isTaken}>Add it</button></div>
      </form>
    <//>
  `;
}

/** @param {{holder: SettingView | null, blanks: SettingView[], label: string}} props */
function AddButton({ holder, blanks, label }) {
  const [isAdding, setAdding] = useState(false);
  return html`
    <div>
      <button onClick=${() => setAdding(true)}><${Icon} name="plus" />${label}</button>
      ${isAdding && html`<${Adding} holder=${holder} blanks=${blanks} onClose=${() => setAdding(false)} />`}
    </div>
  `;
}

/** @param {SettingView} setting */
function inBrief(setting) {
  if (isWhere(setting)) return setting.fields.map((field) => `${keyOf(field)} is ${field.value}`).join(", ");
  return typeof setting.value === "object" && !Array.isArray(setting.value) ? "…" : setting.value;
}

/**
 * One whose name or place the designer chose.
 * @param {{setting: SettingView, holder: SettingView}} props
 */
function Entry({ setting, holder }) {
  const renamed = holder.names === "keyword" || holder.names === "icon" ? holder.names : null;
  const tools = html`
    ${renamed && html`<button class="quiet" onClick=${() => rename(renamed, setting.label)}>Rename…</button>`}
    <${IconButton} icon="bin" label="Remove ${setting.label}" onClick=${() => write(setting, null)} />
  `;
  if (isSimple(setting) && setting.kind !== "data") return html`<${Simple} setting=${setting} extra=${tools} />`;
  const said = setting.fields.filter((field) => field.value !== null && isSimple(field));
  const summary = said.map((field) => `${field.label.toLowerCase()}: ${inBrief(field)}`);
  return html`
    <details class="entry">
      <summary><b>${setting.label}</b><small>${summary.join(" · ")}</small></summary>
      ${
        isSimple(setting)
          ? html`
              <${Control}
                setting=${setting}
                value=${setting.value}
                onDone=${(/** @type {unknown} */ next) => write(setting, next)}
              />
            `
          : html`<${Members} setting=${setting} />`
      }
      <div class="line">${tools}</div>
    </details>
  `;
}

/** @param {{setting: SettingView}} props @returns {unknown} */
function Declared({ setting }) {
  if (isSimple(setting)) return html`<${Simple} setting=${setting} />`;
  const mustBeWhole = setting.value === null && setting.fields.some((field) => field.isRequired);
  return html`
    <fieldset class="inner">
      <legend>
        ${labelOf(setting)}
        ${
          setting.value !== null &&
          html`<${IconButton} icon="bin" label="Remove ${setting.label}" onClick=${() => write(setting, null)} />`
        }
      </legend>
      <p class="aside">${setting.description}</p>
      ${
        mustBeWhole
          ? html`<${AddButton} holder=${null} blanks=${[setting]} label="Add" />`
          : html`<${Members} setting=${setting} />`
      }
    </fieldset>
  `;
}

/**
 * All that is in a block, a list or a set of names, but for `leftOut`.
 * @param {{setting: SettingView, leftOut?: string[]}} props
 * @returns {unknown}
 */
export function Members({ setting, leftOut = [] }) {
  const isEntry = (/** @type {SettingView} */ field) => setting.additions.length > 0 && !field.description;
  const declared = setting.fields.filter(
    (field) => !isEntry(field) && field.kind !== "cards" && !leftOut.includes(keyOf(field)),
  );
  const rank = (/** @type {SettingView} */ field) =>
    FIRST.includes(keyOf(field)) ? FIRST.indexOf(keyOf(field)) : FIRST.length + Number(!isSimple(field));
  // Decided once, so that a field doesn't jump from under the cursor when it is filled in.
  const [inSight] = useState(() =>
    declared.filter((field) => field.value !== null || field.isRequired || USUAL.includes(keyOf(field))).map(keyOf),
  );
  const usual = declared
    .filter((field) => inSight.includes(keyOf(field)) || declared.length < 5)
    .sort((a, b) => rank(a) - rank(b));
  const others = declared.filter((field) => !usual.includes(field));
  /** @param {SettingView} field */
  const one = (field) => html`<${Declared} key=${keyOf(field)} setting=${field} />`;
  return html`
    <div class="form">
      ${usual.map(one)}
      ${setting.fields
        .filter(isEntry)
        .map((field) => html`<${Entry} key=${keyOf(field)} setting=${field} holder=${setting} />`)}
      ${
        setting.additions.length > 0 && html`<${AddButton} holder=${setting} blanks=${setting.additions} label="Add" />`
      }
      ${
        others.length > 0 &&
        html`
          <details>
            <summary>More settings</summary>
            <div class="form">${others.map(one)}</div>
          </details>
        `
      }
    </div>
  `;
}
