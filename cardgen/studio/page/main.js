// The studio: the start page, or one game.
import { render } from "preact";
import { onKey } from "./core/actions.js";
import { keepChecking } from "./core/checking.js";
import { follow, game } from "./core/game.js";
import { html } from "./core/html.js";
import { gameId } from "./core/place.js";
import { Frame } from "./views/frame.js";
import { Start } from "./views/start.js";

// A file that is dropped beside its target must not take the browser away from the studio.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

if (gameId) {
  addEventListener("keydown", (event) => game.value && onKey(event));
  follow();
  keepChecking();
}
render(html`<${gameId ? Frame : Start} />`, document.body);
