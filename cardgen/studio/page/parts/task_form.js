// A task's choices, as the table of commands declares them.
import { useState } from "preact/hooks";
import { game } from "../core/game.js";
import { html } from "../core/html.js";
import { complain } from "../core/notices.js";
import { asUpload, reasonOf } from "../core/server.js";
import { choicesFor, choose, chosen, uploads } from "../core/tasks.js";
import { FileButton } from "./buttons.js";
import { Chips, Labelled, Menu, Switch, TextInput } from "./inputs.js";

const SELDOM_NEEDED = ["dpi", "artwork", "force", "cut_format", "ink_limit", "seed", "effort", "option"];
const OTHER = "\0other";

/** @param {string} name */
function offersFor(name) {
  const { decks, items } = game.value;
  if (name === "by") return [...new Set(decks.flatMap((deck) => deck.columns.map((column) => column.label)))];
  if (!["only", "without"].includes(name)) return [];
  const cards = items.filter((card) => card.count).map((card) => card.originals.name ?? card.fields.name ?? card.name);
  const wholeDecks = name === "only" ? decks.map((deck) => deck.ownName) : [];
  return [...new Set([...wholeDecks, ...cards])];
}

/** @param {{id: string, field: OptionField, value: string, onDone: (value: string) => void}} props */
function Choices({ id, field, value, onDone }) {
  const [wantsOther, setWantsOther] = useState(false);
  const isOther = wantsOther || (value !== "" && !field.choices.some(([each]) => each === value));
  const offers = [...field.choices];
  if (field.default === null && !field.takesOthers) offers.unshift(["", "The usual"]);
  if (field.takesOthers) offers.push([OTHER, "Another size…"]);
  /** @param {string} picked */
  function onPick(picked) {
    setWantsOther(picked === OTHER);
    if (picked !== OTHER) onDone(picked);
  }
  return html`
    <${Menu} id=${id} value=${isOther ? OTHER : value} offers=${offers} onDone=${onPick} />
    ${
      isOther &&
      html`
        <${TextInput}
          aria-label="Its size"
          placeholder="200x300mm"
          value=${wantsOther ? "" : value}
          onDone=${(/** @type {string} */ size) => {
            setWantsOther(false);
            onDone(size);
          }}
        />
      `
    }
  `;
}

/** @param {{field: OptionField}} props */
function FileChoice({ field }) {
  const [, redraw] = useState({});
  /** @param {File[]} files */
  async function onFiles([file]) {
    await asUpload(file).then(
      (upload) => Object.assign(uploads, { [field.name]: upload }),
      (error) => complain(reasonOf(error)),
    );
    redraw({});
  }
  return html`
    <div class="line">
      <${FileButton} onFiles=${onFiles}>${uploads[field.name]?.name ?? "Choose a file…"}<//>
      ${
        uploads[field.name] &&
        html`<button class="quiet" onClick=${() => [delete uploads[field.name], redraw({})]}>Use none</button>`
      }
    </div>
  `;
}

/** @param {{task: TaskForm, field: OptionField, extra: unknown}} props */
function Option({ task, field, extra }) {
  const value = choicesFor(task)[field.name] ?? field.default;
  const text = String(value ?? "");
  /** @param {OptionField["default"]} next */
  const onDone = (next) => choose(task, field.name, next);
  if (field.kind === "switch") {
    return html`<${Switch} label=${field.label} tip=${field.tip} isOn=${value} onDone=${onDone} />`;
  }
  /** @param {string} id */
  function control(id) {
    if (field.kind === "path") return html`<${FileChoice} field=${field} />`;
    if (field.kind === "texts") {
      return html`<${Chips} id=${id} values=${value} offers=${offersFor(field.name)} onDone=${onDone} />`;
    }
    if (field.choices.length) return html`<${Choices} id=${id} field=${field} value=${text} onDone=${onDone} />`;
    if (field.kind === "text") return html`<${TextInput} id=${id} value=${text} onDone=${onDone} />`;
    return html`
      <${TextInput}
        id=${id}
        type="number"
        min=${field.least}
        max=${field.most}
        value=${text}
        onDone=${(/** @type {string} */ typed) => onDone(typed ? Math.round(Number(typed)) : null)}
      />
    `;
  }
  return html`<${Labelled} label=${field.label} tip=${field.tip} extra=${extra}>${control}<//>`;
}

/**
 * `extras` stand beside the labels, by option.
 * @param {{task: TaskForm, extras?: Record<string, unknown>}} props
 */
export function TaskChoices({ task, extras = {} }) {
  game.use();
  chosen.use();
  const choices = choicesFor(task);
  const isTurnedOver = !["none", "fold"].includes(String(choices.backs));
  const fields = task.fields.filter((field) => isTurnedOver || !["flip", "back_offset"].includes(field.name));
  const seldom = fields.length > 3 ? fields.filter((field) => SELDOM_NEEDED.includes(field.name)) : [];
  const isChosen = seldom.some((field) => (choices[field.name] ?? field.default) !== field.default);
  /** @param {OptionField} field */
  const option = (field) =>
    html`<${Option} key=${field.name} task=${task} field=${field} extra=${extras[field.name]} />`;
  return html`
    <div class="form">
      ${fields.filter((field) => !seldom.includes(field)).map(option)}
      ${
        seldom.length > 0 &&
        html`
          <details open=${isChosen || undefined}>
            <summary>More choices</summary>
            <div class="form">${seldom.map(option)}</div>
          </details>
        `
      }
    </div>
  `;
}

/**
 * One of several tasks.
 * @param {{label: string, tasks: TaskForm[], task: TaskForm, onPick: (key: string) => void}} props
 */
export const TaskPicker = ({ label, tasks, task, onPick }) => html`
  <fieldset class="picker">
    <legend>${label}</legend>
    ${tasks.map(
      (each) => html`
        <label>
          <input type="radio" name="task" checked=${each.key === task.key} onChange=${() => onPick(each.key)} />
          <span>${each.label}<small>${each.about}</small></span>
        </label>
      `,
    )}
  </fieldset>
`;
