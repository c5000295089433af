// The menus that add texts, pictures and shapes to a layout.
import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { capitalised } from "../core/words.js";
import { ArtPicker } from "../parts/art.js";
import { Icon } from "../parts/icons.js";
import { MenuButton } from "../parts/menu_button.js";
import { ComponentPicker } from "./components.js";
import { perform, view } from "./working.js";

const SHAPES = ["rectangle", "ellipse", "line", "star", "hexagon", "diamond", "arrow"];
const OTHER = "\0other";
const COMPONENT = "\0component";

/** @param {Add["kind"]} kind @param {string} content @param {Size | null} trueSize */
async function add(kind, content = "", trueSize = null) {
  await perform(`adding ${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind}`, [{ do: "add", kind, content, trueSize }]);
  /** @type {HTMLElement | null} */ (document.querySelector(".canvas"))?.focus({ preventScroll: true });
}

/**
 * The likeliest come first.
 * @param {[string, string][]} sources
 */
function pictureColumns(sources) {
  const isLikely = (/** @type {string} */ name) => Number(/art|picture|image/i.test(name));
  const names = sources.filter(([, code]) => !/^(face|game)\./.test(code)).map(([name]) => name);
  return names.toSorted((a, b) => isLikely(b) - isLikely(a)).map((name) => [`[${name}]`, `The column “${name}”`]);
}

/** @param {{isForDiagram?: boolean}} props */
export function Adding({ isForDiagram }) {
  const sources = view.use()?.sources ?? [];
  const [picking, setPicking] = useState("");
  const texts = [...sources.map(([name]) => [`[${name}]`, name]), ["Text", "Words of my own"]];
  const pictures = [...pictureColumns(sources), [OTHER, "An icon or a file…"]];
  if (!isForDiagram) pictures.push([COMPONENT, "A card, token or board…"]);
  const close = () => setPicking("");
  /** @param {string} link */
  const onPicture = (link) => (link.startsWith("\0") ? setPicking(link) : add("picture", link));
  /** @param {string} link */
  function onArt(link) {
    close();
    add(link.includes(".") ? "picture" : "icon", link);
  }
  /** @param {string} link @param {Size} size */
  function onComponent(link, size) {
    close();
    add("component", link, size);
  }
  /** @param {string} label @param {() => void} onClick */
  const adder = (label, onClick) => html`
    <button class="adding" aria-label="Add: ${label}" onClick=${onClick}>
      <${Icon} name="plus" />
      ${label}
    </button>
  `;
  return html`
    ${isForDiagram && [adder("Card or board", () => setPicking(COMPONENT)), adder("Number", () => add("callout"))]}
    <${MenuButton} label="Text" offers=${texts} onPick=${(/** @type {string} */ words) => add("text", words)} />
    <${MenuButton} label="Picture" offers=${pictures} onPick=${onPicture} />
    <${MenuButton} label="Shape" offers=${SHAPES.map((kind) => [kind, capitalised(kind)])} onPick=${add} />
    ${picking === OTHER && html`<${ArtPicker} onChoose=${onArt} onClose=${close} />`}
    ${picking === COMPONENT && html`<${ComponentPicker} onChoose=${onComponent} onClose=${close} />`}
  `;
}
