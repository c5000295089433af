// A card's fields, each with where it comes from.
import { ArtPicker } from "./art.js";
import { TextBox } from "./completing.js";
import { useView } from "./server.js";
import { place, plural, store, type } from "./store.js";
import { html, useEffect, useState } from "./vendor/preact.js";

/** @param {{card: string, field: Field, names: string[]}} props */
function FieldRow({ card, field, names }) {
  const typing = store.typing[card]?.[field.key];
  const [wantsShared, setWantsShared] = useState(false);
  const [isPicking, setPicking] = useState(false);
  const isInherited = field.source !== "own";
  const isShared = isInherited && (!field.canDiffer || (typing?.isShared ?? wantsShared));
  const isFixed = !field.isText || (Boolean(field.whyNot) && (!isInherited || isShared));
  const id = `field-${field.key}`;
  /** @param {string} text */
  const onText = (text) => type(card, field.key, { text, was: typing?.was ?? field.text, isShared });
  /** @param {Typed<HTMLSelectElement>} event */
  function onScope({ currentTarget }) {
    setWantsShared(currentTarget.value === "all");
    if (typing) type(card, field.key, { ...typing, isShared: currentTarget.value === "all" });
  }
  /** @param {string} name */
  function onChoose(name) {
    setPicking(false);
    onText(name);
  }
  const hasClashed = typing && typing.was !== field.text && typing.text.trim() !== field.text && !store.isBusy;
  return html`<div class="field ${field.isProse || isInherited || field.whyNot || hasClashed ? "wide" : ""} ${typing ? "typed" : ""}">
    <div class="label">
      <label for=${id} title=${field.place}>${field.label.replaceAll("_", " ")}</label>
      ${field.key === "art" && !isFixed && html`<button class="quiet" onClick=${() => setPicking(true)}>Choose…</button>`}
      ${typing && html`<button class="quiet" aria-label="Revert ${field.label}" onClick=${() => type(card, field.key, null)}>Revert</button>`}
    </div>
    <${TextBox} ...${{ id, isFixed, onText }} text=${typing?.text ?? field.text} fields=${names} isProse=${field.isProse} />
    ${field.original && html`<p class="aside">In ${store.game.languages[0]}: ${field.original}</p>`}
    ${isFixed && html`<p class="aside">Read-only: ${field.whyNot}.</p>`}
    ${
      isInherited &&
      field.isText &&
      html`<p class="aside">
      ${field.source === "defaults" ? "The deck's default" : "Shared"}, from ${field.place}. Change it for${" "}
      <select aria-label="Whom a change to ${field.label} is for" value=${isShared ? "all" : "one"} onChange=${onScope}>
        <option value="one" disabled=${!field.canDiffer}>this card alone</option><option value="all">all that have it (${field.users})</option>
      </select>
    </p>`
    }
    ${!isInherited && field.users > 1 && html`<p class="aside">A change reaches ${plural(field.users - 1, "other card")} too.</p>`}
    ${
      typing &&
      hasClashed &&
      html`<p class="fault warning" role="alert">Meanwhile the file has come to say “${field.text}”.${" "}
      <button onClick=${() => type(card, field.key, { ...typing, was: field.text })}>Keep mine</button>${" "}
      <button onClick=${() => type(card, field.key, null)}>Take the file's</button>
    </p>`
    }
    ${isPicking && html`<${ArtPicker} onChoose=${onChoose} onClose=${() => setPicking(false)} />`}
  </div>`;
}

/** @param {{item: Item}} props */
export function Fields({ item }) {
  /** @type {Field[] | null} */
  const known = useView(`card?key=${encodeURIComponent(item.key)}`, store.game.version);
  const [added, setAdded] = useState(/** @type {string[]} */ ([]));
  useEffect(() => document.getElementById(`field-${added.at(-1) ?? place("field")}`)?.focus(), [Boolean(known), added, place("field")]);
  if (!known) return null;
  const extra = [...new Set([...Object.keys(store.typing[item.key] ?? {}), ...added])].filter(
    (key) => !known.some((field) => field.key === key),
  );
  /** @type {Field[]} */
  const fields = [
    // The list of cards hears of a save before this list does.
    ...known.map((field) => (field.isText ? { ...field, text: item.fields[field.key] ?? "" } : field)),
    ...extra.map((key) => ({
      ...known[0],
      key,
      label: key,
      text: "",
      original: "",
      isProse: false,
      source: /** @type {const} */ ("own"),
      users: 1,
      whyNot: "",
    })),
  ];
  /** @param {KeyboardEvent & Typed} event */
  function onKeyDown({ key, currentTarget }) {
    if (key !== "Enter" || !currentTarget.value.trim()) return;
    setAdded([
      ...added,
      currentTarget.value
        .trim()
        .toLowerCase()
        .replace(/[\s_-]+/g, "_"),
    ]);
    currentTarget.value = "";
  }
  const names = fields.filter((field) => field.isText && field.text).map((field) => field.key);
  return html`<div class="fields">
    ${fields.map((field) => html`<${FieldRow} key=${field.key} card=${item.key} field=${field} names=${names} />`)}
    <div class="field wide">
      <input aria-label="Add a field" placeholder="+ Add a field: type its name, then Enter" onKeyDown=${onKeyDown} />
      <p class="aside">Type { for icons, keywords, fields and cards. **bold**, *italic*.</p>
    </div>
  </div>`;
}
