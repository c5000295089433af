// Controls that tie a colour or a condition to the cards' columns.
import { useState } from "preact/hooks";
import { game } from "../core/game.js";
import { html, withValue } from "../core/html.js";
import { Menu, TextInput } from "../parts/inputs.js";

/** @typedef {[name: string, code: string][]} Sources */

const SHADES = [
  ["", "As it is"],
  ["|lighten(0.85)", "Very pale"],
  ["|lighten(0.5)", "Lighter"],
  ["|darken(0.3)", "Darker"],
  ["|darken(0.65)", "Very dark"],
  ["|ink", "Black or white, to read on it"],
];
const TESTS = [
  ["", "has something in it"],
  ["not", "is blank"],
  ["=", "is"],
  ["!=", "is not"],
  [">", "is more than"],
  ["<", "is less than"],
];

/** @param {DeckView} deck @param {string} name */
export function valuesIn(deck, name) {
  const field = deck.columns.find(
    (column) => column.label.replaceAll("_", " ").toLowerCase() === name.toLowerCase(),
  )?.field;
  return [
    ...new Set(
      game.value.items.filter((card) => card.deck === deck.key).flatMap((card) => card.fields[field ?? name] ?? []),
    ),
  ];
}

/**
 * A card whose cell is blank takes the game's own colour.
 * @param {DeckView} deck
 * @param {Sources} sources
 */
function colourSources(deck, sources) {
  const holdsColours = (/** @type {string} */ name) => {
    const values = valuesIn(deck, name);
    return values.length > 0 && values.every((value) => CSS.supports("color", value));
  };
  const columns = sources.filter(([name]) => holdsColours(name));
  return [
    ["face.color", "The colour of its type"],
    ["face.game.style.color", "The game's colour"],
    ...columns.map(([name, code]) => [`${code}|default(face.game.style.color, true)`, `The column “${name}”`]),
  ];
}

/** @param {{label: string, value: string, deck: DeckView, sources: Sources, onDone: (value: string) => void}} props */
export function Colour({ label, value, deck, sources, onDone }) {
  const bound = colourSources(deck, sources);
  const code = value.match(/^\{\{\s*(.*?)\s*\}\}$/)?.[1] ?? "";
  const [source = "", shade = ""] = code.match(/^(.*?)(\|(?:lighten|darken)\([\d.]+\)|\|ink)?$/)?.slice(1) ?? [];
  const isPlain = value.startsWith("#");
  const mode = isPlain ? "plain" : source || value || "none";
  const offers = [["none", "None"], ["plain", "One colour"], ...bound];
  if (!offers.some(([each]) => each === mode)) {
    offers.push([mode, source ? "Worked out from the card" : "Its own pattern"]);
  }
  /** @param {string} picked */
  const onPick = (picked) => onDone({ none: "none", plain: "#8a6d3b" }[picked] ?? `{{ ${picked}${shade} }}`);
  const shades = SHADES.some(([each]) => each === shade)
    ? SHADES
    : [...SHADES, [shade, shade.includes("lighten") ? "A tint of it" : "A shade of it"]];
  return html`
    <div class="colour">
      <${Menu} aria-label=${label} value=${mode} offers=${offers} onDone=${onPick} />
      ${
        isPlain &&
        html`
          <input type="color" aria-label="${label}: pick" value=${value.slice(0, 7)} onChange=${withValue(onDone)} />
          <${TextInput} class="hex" aria-label="${label}: hex" value=${value} onDone=${onDone} />
        `
      }
      ${
        source &&
        html`
          <${Menu}
            aria-label="${label}: shade"
            value=${shade}
            offers=${shades}
            onDone=${(/** @type {string} */ next) => onDone(`{{ ${source}${next} }}`)}
          />
        `
      }
    </div>
  `;
}

/** @param {string} words */
function inQuotes(words) {
  const isOneWord = /^[\p{L}\d_.]+$/u.test(words);
  const isOperator = /^(and|or|not)$/i.test(words);
  return isOneWord && !isOperator ? words : `“${words}”`;
}

/** @param {string} name @param {string} test @param {string} words */
function conditionOf(name, test, words) {
  if (!name) return "";
  if (!test) return inQuotes(name);
  if (test === "not") return `not ${inQuotes(name)}`;
  return `${inQuotes(name)} ${test} ${inQuotes(words)}`;
}

/**
 * Null if it is more than the menus can say.
 * @param {string} condition
 */
function partsOf(condition) {
  const phrase = `(?:“([^”]*)”|"([^"]*)"|((?:(?! and | or )[^=!<>()“"])+?))`;
  const found = condition.match(new RegExp(`^(not )?${phrase}(?: *(=|!=|<|>)=? *${phrase})?$`, "i"));
  if (!found || (found[1] && found[5]) || /[<>]=/.test(condition)) return null;
  return {
    name: found[2] ?? found[3] ?? found[4],
    test: found[5] ?? (found[1] ? "not" : ""),
    words: found[6] ?? found[7] ?? found[8] ?? "",
  };
}

/** @param {{value: string, deck: DeckView, onDone: (value: string) => void}} props */
export function Condition({ value, deck, onDone }) {
  const [isTyping, setTyping] = useState(false);
  const parts = value ? partsOf(value) : { name: "", test: "", words: "" };
  if (!parts || isTyping) {
    return html`
      <${TextInput}
        aria-label="Show only when"
        placeholder="rarity = rare and cost > 3"
        value=${value}
        onDone=${onDone}
      />
    `;
  }
  const names = deck.columns.map((column) => column.label.replaceAll("_", " "));
  const name = names.find((each) => each.toLowerCase() === parts.name.toLowerCase().replaceAll("_", " ")) ?? parts.name;
  /** @param {Partial<typeof parts>} changes */
  function change(changes) {
    const next = { test: "", words: "", ...parts, name, ...changes };
    const words = next.words && !changes?.name ? next.words : (valuesIn(deck, next.name)[0] ?? "0");
    onDone(conditionOf(next.name, next.test, words));
  }
  return html`
    <div class="colour">
      <${Menu}
        aria-label="Show on"
        value=${name}
        offers=${[["", "Every card"], ...names.map((each) => [each, `Cards whose ${each}`])]}
        onDone=${(/** @type {string} */ next) => change({ name: next })}
      />
      ${
        name &&
        html`
          <${Menu}
            aria-label="Test"
            value=${parts.test}
            offers=${TESTS}
            onDone=${(/** @type {string} */ test) => change({ test })}
          />
        `
      }
      ${
        !["", "not"].includes(parts.test) &&
        html`
          <${TextInput}
            aria-label="Compared with"
            value=${parts.words}
            offers=${valuesIn(deck, name)}
            onDone=${(/** @type {string} */ words) => change({ words })}
          />
        `
      }
      ${name && html`<button class="quiet" onClick=${() => setTyping(true)}>And, or…</button>`}
    </div>
  `;
}
