// Each of the game's phrases beside its translation, and the card that it is on.
import { useState } from "preact/hooks";
import { useFindings } from "../core/checking.js";
import { cardOf, deckOf, edit, game, isBusy } from "../core/game.js";
import { classes, html } from "../core/html.js";
import { go, linkTo, place } from "../core/place.js";
import { useAnswer } from "../core/server.js";
import { folded, sentence } from "../core/words.js";
import { Empty } from "../parts/faults.js";
import { Menu, TextInput } from "../parts/inputs.js";
import { SearchBox } from "../parts/tools.js";
import { LiveCard } from "./card.js";

const COMMON = "en de fr es it pt-BR pt-PT nl pl cs hu sv da nb fi el tr ru uk ja ko zh ar he".split(" ");
const NAMES = new Intl.DisplayNames("en", { type: "language" });
const AT_A_TIME = 150;
const FILTERS = { "": "All", missing: "Missing", stale: "Out of date", long: "Too long", differs: "With a problem" };

function AddLanguage() {
  const taken = game.value.languages.map((each) => each.code);
  const offers = COMMON.filter((code) => !taken.includes(code)).map((code) => [code, NAMES.of(code) ?? code]);
  /** @param {string} code */
  const add = async (code) => (await edit("add_language", { code })) && edit("set_language", { language: code });
  return html`
    <${Menu}
      aria-label="Add a language"
      value=""
      disabled=${isBusy.use() || game.value.isReadOnly}
      offers=${[["", "Add a language…"], ...offers.sort((a, b) => a[1].localeCompare(b[1]))]}
      onDone=${add}
    />
  `;
}

/** @param {{phrase: PhraseView, isTooLong: boolean, onFocus: () => void, onDraft: (text: string) => void}} props */
function Phrase({ phrase, isTooLong, onFocus, onDraft }) {
  const { id, source, translation, state, problem, field } = phrase;
  const { language, isReadOnly } = game.value;
  /** @param {string} text */
  const write = (text) => edit("translate", { phrase: id, language, text });
  const where = cardOf(phrase.card) ? `${cardOf(phrase.card)?.originals.name ?? ""} · ${field}` : "";
  const isOpen = ["missing", "optional"].includes(state);
  return html`
    <li class=${classes(state, isTooLong && "differs")} onFocusIn=${onFocus}>
      <div><small>${where}</small><p dir="auto">${source}</p></div>
      <div>
        <${TextInput}
          isLong
          rows="1"
          lang=${language}
          readOnly=${isReadOnly}
          aria-label="Translation of ${source}"
          value=${translation}
          onDone=${write}
          onDraft=${onDraft}
        />
        <div class="line aside">
          ${isTooLong && "It doesn't fit on the card. "}
          ${!isOpen && sentence(problem)}
          ${
            state === "stale" &&
            html`<button class="link" onClick=${() => write(translation)}>It is up to date</button>`
          }
          ${
            isOpen && html`<button class="link" tabindex="-1" onClick=${() => write(source)}>Leave it as it is</button>`
          }
        </div>
      </div>
    </li>
  `;
}

function Phrases() {
  const { revision, language, hasRules } = game.use();
  const { show = "", search = "" } = place.use();
  const { answer, refusal } = useAnswer("phrases", {}, revision);
  const overflows = useFindings().problems.filter((each) => each.fault.code === "text-overflow" && !each.language);
  const [inHand, setInHand] = useState({ id: "", draft: /** @type {string | null} */ (null) });
  const [most, setMost] = useState(AT_A_TIME);
  // A phrase stays in the list once it has been dealt with, or the next would jump from under the cursor.
  const [seen] = useState(() => /** @type {Map<string, Set<string>>} */ (new Map()));
  if (!answer) return html`<${Empty} isWaiting=${!refusal}>${refusal || "Gathering the phrases…"}<//>`;
  const phrases = answer;
  /** @param {PhraseView} phrase */
  const isTooLong = ({ card, field }) =>
    overflows.some((each) => each.cards.includes(card) && (each.field || "text") === field);
  /** @param {string} filter */
  function fitting(filter) {
    if (filter === "long") return phrases.filter(isTooLong);
    return phrases.filter((each) => !filter || each.state === filter);
  }
  const listed = new Set([...(seen.get(show) ?? []), ...fitting(show).map((each) => each.id)]);
  seen.clear();
  seen.set(show, listed);
  const shown = answer.filter(
    (each) => listed.has(each.id) && folded(`${each.source} ${each.translation}`).includes(folded(search)),
  );
  const current = answer.find((each) => each.id === inHand.id) ?? shown.find((each) => each.card);
  const card = cardOf(current?.card);
  /** @param {[string, string]} filter */
  const tab = ([key, label]) => html`
    <button class="quiet" aria-pressed=${key === show} onClick=${() => go({ show: key }, false)}>
      ${label} <small>${fitting(key).length}</small>
    </button>
  `;
  /** @param {PhraseView} phrase */
  const row = (phrase) => html`
    <${Phrase}
      key=${language + phrase.id}
      phrase=${phrase}
      isTooLong=${isTooLong(phrase)}
      onFocus=${() => setInHand({ id: phrase.id, draft: null })}
      onDraft=${(/** @type {string} */ draft) => setInHand({ id: phrase.id, draft })}
    />
  `;
  return html`
    <div class="tools">
      <span class="buttons">${Object.entries(FILTERS).map(tab)}</span>
      <${SearchBox} />
      <span class="gap" />
      ${hasRules && html`<a href=${linkTo({ view: "rulebook" })}>Translate the rulebook</a>`}
      <${AddLanguage} />
    </div>
    <div class="fills with-card">
      <div class="scrolls phrases">
        <ul>${shown.slice(0, most).map(row)}</ul>
        ${shown.length > most && html`<button onClick=${() => setMost(most + AT_A_TIME)}>Show more</button>`}
        ${!shown.length && html`<${Empty}>There are none.<//>`}
      </div>
      <div class="beside wider roomy">
        ${
          card &&
          current &&
          html`
            <${LiveCard}
              key=${card.key}
              card=${card}
              deck=${deckOf(card.deck)}
              draft=${inHand.draft ? { [current.field]: inHand.draft } : {}}
            />
          `
        }
      </div>
    </div>
  `;
}

export function Translate() {
  const { language, languages } = game.use();
  const [own, ...editions] = languages;
  if (own && language !== own.code) return html`<div class="view"><${Phrases} key=${language} /></div>`;
  /** @param {LanguageView} edition */
  const opener = ({ code, name }) =>
    html`<button class="main" onClick=${() => edit("set_language", { language: code })}>${name}</button>`;
  return html`
    <${Empty}>
      <h2>${editions.length ? "Which edition?" : "Print the game in another language"}</h2>
      <p>
        You translate the words once. The numbers, the pictures and the layouts are shared, and cardgen tells you when a
        translation is out of date.
      </p>
      <div class="line">${editions.map(opener)}<${AddLanguage} /></div>
    <//>
  `;
}
