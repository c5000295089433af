// How the designer likes to see things, whatever the game.
import { keptStore, Store } from "./store.js";

export const look = keptStore("look", { zoom: 3.2, backs: false, trim: false, theme: "" });

const narrow = matchMedia("(width < 760px)");
export const isNarrow = new Store(narrow.matches);
narrow.addEventListener("change", () => isNarrow.set(narrow.matches));

function showTheme() {
  document.documentElement.style.colorScheme = look.value.theme;
}
showTheme();
look.listen(showTheme);

export function toggleTheme() {
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (look.value.theme || usual) === "dark" ? "light" : "dark";
  look.change({ theme: next === usual ? "" : next });
}
