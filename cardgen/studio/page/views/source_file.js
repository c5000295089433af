// A file that has a problem, or that the studio has no form for, as text beside the cards.
import { game } from "../core/game.js";
import { html } from "../core/html.js";
import { place } from "../core/place.js";
import { Code } from "../parts/code.js";
import { Tiles } from "./gallery.js";

export function SourceFile() {
  const { file = "", line, problems } = place.use();
  const { items } = game.use();
  return html`
    <div class="halves">
      <div class="view">
        <div class="tools">
          <b>${file}</b>
          <span class="aside">The cards are drawn again when you save.</span>
        </div>
        <${Code} key=${file} file=${file} line=${Number(line ?? 0)} />
      </div>
      ${!problems && html`<div class="view roomy"><${Tiles} cards=${items} isOnlyToLookAt /></div>`}
    </div>
  `;
}
