// A card's fields, each with where it comes from.
import { useLayoutEffect, useState } from "preact/hooks";
import { game, isBusy } from "../core/game.js";
import { classes, html } from "../core/html.js";
import { isNarrow } from "../core/look.js";
import { place } from "../core/place.js";
import { clashes, insist, revert, textOf, type, typedIn, typedOn, typing } from "../core/typing.js";
import { plural, sentence } from "../core/words.js";
import { ArtPicker } from "../parts/art.js";
import { TextBox } from "../parts/completing.js";
import { Menu } from "../parts/inputs.js";
import { rename } from "./renaming.js";

/** The cursor goes to the same field of the next card. */
let lastField = "text";

/**
 * As cardgen knows a column.
 * @param {string} label
 */
export const fieldKey = (label) =>
  label
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");

/** @param {{field: FieldView, isShared: boolean, onChoose: (isShared: boolean) => void}} props */
function Inherited({ field, isShared, onChoose }) {
  const all = ["all", `all ${field.users} that have it`];
  const from = field.source === "defaults" ? "The deck's default" : "Shared";
  if (!field.canDiffer) return html`<p class="aside" title=${field.place}>${from}: a change reaches ${all[1]}.</p>`;
  return html`
    <p class="aside" title=${field.place}>
      ${from}. Change it for${" "}
      <${Menu}
        aria-label="Whom a change to ${field.label} is for"
        value=${isShared ? "all" : "one"}
        offers=${[["one", "this card alone"], all]}
        onDone=${(/** @type {string} */ whom) => onChoose(whom === "all")}
      />
    </p>
  `;
}

/** @param {{card: CardView, field: FieldView, names: string[]}} props */
function FieldRow({ card, field, names }) {
  const typed = typedIn(card.key, field.key);
  const [wantsShared, setWantsShared] = useState(false);
  const [isPicking, setPicking] = useState(false);
  const isInherited = field.source !== "own";
  const isShared = isInherited && (!field.canDiffer || (typed?.isShared ?? wantsShared));
  const isLocked = card.lists.includes(field.key) || (Boolean(field.whyNot) && (!isInherited || isShared));
  const isFixed = isLocked || game.value.isReadOnly;
  const saved = card.fields[field.key] ?? "";
  const hasClashed = typed && clashes(typed) && !isBusy.value;
  const id = `field-${field.key}`;
  /** @param {string} text */
  const onText = (text) => type(card, field.key, text, isShared);
  /** @param {boolean} isForAll */
  function onScope(isForAll) {
    setWantsShared(isForAll);
    if (typed) type(card, field.key, typed.text, isForAll);
  }
  const isWide = field.isProse || field.key === "name" || (isLocked && !game.value.isReadOnly) || hasClashed;
  return html`
    <div
      class=${classes("field", isWide && "wide", typed && "typed")}
      onFocusIn=${() => {
        lastField = field.key;
      }}
    >
      <div class="label">
        <label for=${id} title=${field.place}>${field.label.replaceAll("_", " ")}</label>
        ${field.isPicture && !isFixed && html`<button class="quiet" onClick=${() => setPicking(true)}>Choose…</button>`}
        ${
          field.key === "name" &&
          saved &&
          !isFixed &&
          !(field.key in card.originals) &&
          html`<button class="quiet" onClick=${() => rename("card", saved, card.key)}>Rename everywhere…</button>`
        }
        ${
          typed &&
          html`
            <button class="quiet" tabindex="-1" aria-label="Revert ${field.label}" onClick=${() => revert([typed])}>
              Revert
            </button>
          `
        }
      </div>
      <${TextBox}
        ...${{ id, isFixed, onText }}
        text=${textOf(card, field.key)}
        fields=${names}
        isProse=${field.isProse}
      />
      ${
        field.key in card.originals &&
        html`<p class="aside">In ${game.value.languages[0].name}: ${card.originals[field.key]}</p>`
      }
      ${isLocked && !game.value.isReadOnly && html`<p class="aside">Read-only. ${sentence(field.whyNot)}</p>`}
      ${
        isInherited &&
        !isFixed &&
        (field.canDiffer || field.users > 1) &&
        html`<${Inherited} field=${field} isShared=${isShared} onChoose=${onScope} />`
      }
      ${
        !isInherited &&
        !isFixed &&
        field.users > 1 &&
        html`<p class="aside">A change reaches ${plural(field.users - 1, "other card")} too.</p>`
      }
      ${
        hasClashed &&
        html`
          <div class="fault warning" role="alert">
            <p>Meanwhile the file has come to say “${saved}”.</p>
            <div class="line">
              <button onClick=${() => insist(typed, saved)}>Keep mine</button>
              <button onClick=${() => revert([typed])}>Take the file's</button>
            </div>
          </div>
        `
      }
      ${
        isPicking &&
        html`
          <${ArtPicker}
            onChoose=${(/** @type {string} */ name) => {
              setPicking(false);
              onText(name);
            }}
            onClose=${() => setPicking(false)}
          />
        `
      }
    </div>
  `;
}

/** @param {string} key @returns {FieldView} */
const newField = (key) => ({
  key,
  label: key,
  isProse: false,
  isPicture: false,
  place: "",
  source: "own",
  users: 1,
  canDiffer: true,
  whyNot: "",
});

/** @param {string | undefined} wanted */
function focusField(wanted) {
  // On a phone, a keyboard would spring up over the card.
  const ids = isNarrow.value && !wanted ? [] : [wanted, lastField, "name"].map((field) => `field-${field}`);
  const box = ids.map((id) => document.getElementById(id)).find(Boolean);
  if (!(box instanceof HTMLTextAreaElement)) {
    return /** @type {HTMLElement} */ (document.querySelector(".sheet h2"))?.focus();
  }
  box.focus();
  box.setSelectionRange(wanted === "name" ? 0 : box.value.length, box.value.length);
}

/** @param {{card: CardView, form: CardForm}} props */
export function Fields({ card, form }) {
  for (const store of [typing, isBusy]) store.use();
  const [added, setAdded] = useState(/** @type {string[]} */ ([]));
  const wanted = added.at(-1) ?? place.value.field;
  useLayoutEffect(() => focusField(wanted), [wanted, added]);
  const known = new Set(form.fields.map((field) => field.key));
  const extra = [...new Set([...Object.keys(typedOn(card.key)), ...added])].filter((key) => !known.has(key));
  const fields = [...form.fields, ...extra.map(newField)];
  const names = fields.filter((field) => card.fields[field.key]).map((field) => field.key);
  /** @param {KeyboardEvent & From} event */
  function onKeyDown(event) {
    const { key, currentTarget } = event;
    if (key !== "Enter" || !currentTarget.value.trim()) return;
    // The new field has the focus by the time that the key would be typed.
    event.preventDefault();
    const typed = fieldKey(currentTarget.value);
    // Flavour and Flavor are one field, and so is a column under its header.
    const same =
      form.fields.find((field) => fieldKey(field.label) === typed)?.key ?? game.value.spellings[typed] ?? typed;
    setAdded([...added, same]);
    currentTarget.value = "";
  }
  return html`
    <div class="fields">
      ${fields.map((field) => html`<${FieldRow} key=${field.key} card=${card} field=${field} names=${names} />`)}
      <div class="field wide">
        ${
          !form.whyNoMore &&
          html`
            <input
              aria-label="Add a field"
              placeholder="Add a field: type its name, then Enter"
              onKeyDown=${onKeyDown}
            />
          `
        }
        <p class="aside">Type { for icons, keywords, fields and cards. **bold**, *italic*.</p>
      </div>
    </div>
  `;
}
