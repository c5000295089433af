// One list of all that is wrong, each with the way to its place.
import { ACTIONS } from "../core/actions.js";
import { nameOf } from "../core/cards.js";
import { useFindings } from "../core/checking.js";
import { cardOf, deckOf, edit, game } from "../core/game.js";
import { html } from "../core/html.js";
import { isNarrow } from "../core/look.js";
import { linkTo, visit } from "../core/place.js";
import { plural } from "../core/words.js";
import { IconButton } from "../parts/buttons.js";
import { Fault } from "../parts/faults.js";
import { PAGES } from "./settings.js";

/** @param {ProblemView} problem @returns {[label: string, place: import("../core/place.js").Place][]} */
function waysTo({ cards, field, setting, file, line, opensAsText, fault, language }) {
  const card = cardOf(cards[0]);
  const deck = game.value.decks.find((each) => each.section === setting[0] && each.ownName === setting[1]);
  if (/^(missing|stale)-translation/.test(fault.code)) {
    return [["Translate it", { view: "translate", show: fault.code.split("-")[0] }]];
  }
  const owner = deck ?? deckOf(card?.deck);
  if (owner && fault.code === "template-size") return [["Open its layout", { view: "layout", deck: owner.key }]];
  if (owner && fault.code === "unprinted-column") {
    return [
      ["Open its layout", { view: "layout", deck: owner.key, card: card?.key }],
      [
        "Say what each column is for",
        { view: "settings", at: JSON.stringify([owner.section, owner.ownName]), columns: "open" },
      ],
    ];
  }
  if (card) return [[`Open ${nameOf(card)}`, { card: card.key, field }]];
  if (deck) {
    const settings = { view: "settings", at: JSON.stringify([deck.section, deck.ownName]) };
    const ways = /** @type {ReturnType<typeof waysTo>} */ ([[`Settings of ${deck.name}`, settings]]);
    return fault.code.startsWith("deck-") ? [["See its counts", { view: "table", deck: deck.key }], ...ways] : ways;
  }
  const page = setting.length > 0 && PAGES[setting[0]];
  if (page) return [[`Open ${page.label}`, { view: "settings", at: JSON.stringify([setting[0]]) }]];
  if (game.value.diagrams.includes(file)) return [["Open the diagram", { view: "layout", deck: file }]];
  if (!opensAsText) return [];
  const isBook = game.value.books.some((book) => book.file === file) || (language && /\.(md|markdown)$/i.test(file));
  if (isBook) return [["Open it in the rulebook", { view: "rulebook", file, line: `${line}` }]];
  return [[`Open ${file}`, { view: "file", file, line: `${line}` }]];
}

/** @param {{problem: ProblemView}} props */
function Placed({ problem }) {
  const { file, line, excerpt, language, fault } = problem;
  const edition = game.value.languages.find((each) => each.code === language)?.name;
  /** @param {ReturnType<typeof waysTo>[0]} way */
  function wayThere([label, parts]) {
    const address = linkTo(isNarrow.value ? { ...parts, problems: "" } : parts);
    /** @param {Event} event */
    async function onClick(event) {
      event.preventDefault();
      if (!language || (await edit("set_language", { language }))) visit(address);
    }
    return html`<a href=${address} onClick=${onClick}>${label}${edition && ` in ${edition}`}</a>`;
  }
  /** @param {[number, string]} numbered */
  const quoted = ([number, text]) => html`
    <span class=${number === line ? "here" : ""}>
      ${`${number}`.padStart(4)} ${text}
      ${"\n"}
    </span>
  `;
  return html`
    <${Fault} fault=${fault}>
      <div class="line">${waysTo(problem).map(wayThere)}</div>
      <details>
        <summary>${file}${line ? `, line ${line}` : ""}</summary>
        ${excerpt.length > 0 && html`<pre>${excerpt.map(quoted)}</pre>`}
        <small>${fault.code}</small>
      </details>
    <//>
  `;
}

export function Problems() {
  const { problems, errors, warnings, notes, refusal, isChecking } = useFindings();
  const serious = problems.filter((problem) => problem.fault.severity !== "note");
  const listedNotes = problems.filter((problem) => problem.fault.severity === "note");
  const unlisted = errors + warnings - serious.length;
  return html`
    <aside class="problems" aria-label="Problems">
      <div class="heading">
        <h2>Problems</h2>
        <${IconButton} icon="close" label="Close the problems" onClick=${ACTIONS.problems.run} />
      </div>
      ${refusal && html`<p class="fault error">Your typing can't be saved as it is. ${refusal}</p>`}
      ${serious.map((problem) => html`<${Placed} problem=${problem} />`)}
      ${
        unlisted > 0 &&
        html`<p class="aside">And ${plural(unlisted, "more problem")}. They are listed as these are mended.</p>`
      }
      ${!serious.length && !refusal && html`<p class="aside">${isChecking ? "Checking…" : "There are none."}</p>`}
      ${
        listedNotes.length > 0 &&
        html`
          <details>
            <summary>Notes (${notes})</summary>
            ${listedNotes.map((problem) => html`<${Placed} problem=${problem} />`)}
          </details>
        `
      }
    </aside>
  `;
}
