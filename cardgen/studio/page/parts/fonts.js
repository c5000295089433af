// The font menu, with each name in its own letters.
import { useState } from "preact/hooks";
import { edit } from "../core/game.js";
import { html, withValue } from "../core/html.js";
import { askDesigner } from "../core/notices.js";
import { useAnswer } from "../core/server.js";
import { Dialog } from "./dialog.js";
import { Empty } from "./faults.js";

const SOURCES = { game: "In this game", cardgen: "With cardgen", computer: "On this computer" };

/** @param {FontView} font */
async function bringIn({ family, licence, isOpen }) {
  const advice = isOpen
    ? "Its licence is an open one, which lets you share and sell your game with it."
    : "A font that came with a computer or a program often may not be shared, or used in what you sell. " +
      "Check its licence before you publish.";
  const body = html`
    <p>It is copied into the game's folder, so that the game prints the same anywhere. ${advice}</p>
    <p class="aside">${licence ? `The font says: ${licence}` : "The font names no licence."}</p>
  `;
  return (
    (await askDesigner(`Use ${family}?`, body, ["Copy it into the game"])) && (await edit("bring_font", { family }))
  );
}

/** @param {{onChoose: (family: string) => void, onClose: () => void}} props */
export function FontPicker({ onChoose, onClose }) {
  const [word, setWord] = useState("");
  const { answer, refusal } = useAnswer("fonts", { word }, "", 100);
  /** @param {FontView} font */
  async function choose(font) {
    if (font.source !== "computer" || (await bringIn(font))) onChoose(font.family);
  }
  /** @param {FontView} font */
  const offer = (font) => html`
    <li>
      <button class="quiet" aria-label=${font.family} title=${font.family} onClick=${() => choose(font)}>
        ${
          font.path
            ? html`<svg viewBox="0 -95 ${font.width} 130" height="26" aria-hidden="true"><path d=${font.path} /></svg>`
            : font.family
        }
      </button>
    </li>
  `;
  const groups = [...Map.groupBy(answer ?? [], (font) => font.source)];
  return html`
    <${Dialog} title="Choose a font" size="large" onClose=${onClose}>
      <input type="search" aria-label="Search the fonts" placeholder="Search the fonts" onInput=${withValue(setWord)} />
      ${groups.map(
        ([source, fonts]) => html`<h3>${SOURCES[source]}</h3><ul class="offers fonts">${fonts.map(offer)}</ul>`,
      )}
      ${!word && groups.length > 0 && html`<p class="aside">Search to see more of this computer's fonts.</p>`}
      ${
        !groups.length &&
        html`<${Empty} isWaiting=${!answer && !refusal}>${refusal || (answer && "No font has that in its name.")}<//>`
      }
    <//>
  `;
}
