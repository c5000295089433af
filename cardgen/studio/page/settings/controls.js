// One control for each kind of setting that the schema has.
import { edit } from "../core/game.js";
import { html } from "../core/html.js";
import { complain } from "../core/notices.js";
import { asUpload, reasonOf } from "../core/server.js";
import { ArtPicker } from "../parts/art.js";
import { FileButton } from "../parts/buttons.js";
import { FontPicker } from "../parts/fonts.js";
import { Chips, Menu, TextInput } from "../parts/inputs.js";
import { Data } from "./data.js";
import { ColourInput, PickedInput } from "./pickers.js";
import { isWhere, Where } from "./where.js";

/** @typedef {{id?: string, setting: SettingView, value: unknown, onDone: (value: unknown) => unknown}} ControlProps */

const HOLDERS = ["block", "named", "list"];
const EXAMPLES = { length: "10mm", point: "12, 30", size: "63x88mm", amount: "20 to 30", language: "de" };

/** @param {SettingView} setting */
export const isListOfValues = ({ kind, additions }) =>
  kind === "list" && additions.length === 1 && ![...HOLDERS, "fields", "data"].includes(additions[0].kind);

/**
 * Whether one control can show it.
 * @param {SettingView} setting
 */
export const isSimple = (setting) => !HOLDERS.includes(setting.kind) || isListOfValues(setting) || isWhere(setting);

/** @param {unknown} value */
const asText = (value) => (Array.isArray(value) ? value.join(", ") : String(value ?? ""));

/** @param {SettingView} setting @param {File} file */
async function bringInTable({ path }, file) {
  const table = await asUpload(file).catch((error) => complain(reasonOf(error)));
  if (table) await edit("use_source", { path, table });
}

/** @param {ControlProps} props */
export function Control(props) {
  const { id, setting, value, onDone } = props;
  if (isWhere(setting)) return html`<${Where} ...${props} />`;
  const { kind, choices } = setting;
  const text = asText(value);
  const orNothing = (/** @type {string} */ typed) => onDone(typed.trim() ? typed : null);
  const placeholder =
    setting.default ||
    (EXAMPLES[/** @type {keyof typeof EXAMPLES} */ (kind)] &&
      `such as ${EXAMPLES[/** @type {keyof typeof EXAMPLES} */ (kind)]}`);
  const input = html`
    <${TextInput}
      id=${id}
      value=${text}
      placeholder=${placeholder}
      offers=${choices.length ? choices : undefined}
      onDone=${orNothing}
    />
  `;
  const typing = { id, label: setting.label, value: text, placeholder, onDone: orNothing };
  switch (kind) {
    case "list": {
      const values = [value ?? []].flat().map(asText);
      return html`
        <${Chips}
          id=${id}
          values=${values}
          offers=${setting.additions[0].choices}
          onDone=${(/** @type {string[]} */ next) => onDone(next.length ? next : null)}
        />
      `;
    }
    case "flag": {
      const isOn = /^(yes|true|on|y)$/i.test(text || setting.default);
      return html`<input id=${id} type="checkbox" checked=${isOn} onChange=${() => onDone(!isOn)} />`;
    }
    case "choice":
      return html`
        <${Menu}
          id=${id}
          value=${text || setting.default}
          onDone=${orNothing}
          offers=${[...(setting.default ? [] : [["", "Not set"]]), ...choices.map((each) => [each, each])]}
        />
      `;
    case "color":
      return html`<${ColourInput} ...${typing} />`;
    case "font":
      return html`<${PickedInput} ...${typing} picker=${FontPicker} />`;
    case "picture":
      return html`<${PickedInput} ...${typing} picker=${ArtPicker} />`;
    case "file":
      if (setting.path.at(-1) !== "source") return input;
      return html`
        <div class="with-button">
          ${input}
          <${FileButton} onFiles=${(/** @type {File[]} */ [file]) => bringInTable(setting, file)}>Bring in…<//>
        </div>
      `;
    case "map":
      return html`
        <${TextInput}
          id=${id}
          isLong
          class="fixed-width"
          rows="7"
          wrap="off"
          value=${[value ?? []].flat().join("\n")}
          onDone=${orNothing}
        />
      `;
    case "fields":
    case "data":
      return html`
        <${Data} label=${setting.label} value=${value ?? {}} canBeFields=${kind === "fields"} onDone=${onDone} />
      `;
    default:
      return kind === "words" && (text.length > 40 || setting.path.at(-1) === "reminder")
        ? html`<${TextInput} id=${id} isLong value=${text} onDone=${orNothing} />`
        : input;
  }
}
