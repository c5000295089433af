// The studio's own small pictures, as strokes on a square of 24.
import { html } from "../core/html.js";

const PATHS = {
  cards: "M9 4h10a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM5 7v13a2 2 0 0 0 2 2h9",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  layout: "M5 3h14v18H5zM8 6h8v6H8zM8 15h8M8 18h5",
  book: "M12 6c-2-1.5-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5C17 4 14 4.5 12 6zv13.5",
  pieces: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  translate: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
  test: "M4 20h16M7 20v-7M12 20V5M17 20V9",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  changes: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 2",
  publish: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 5l-7 7 7 7",
  next: "M10 5l7 7-7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v6M14 11v6",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  theme: "M20 14A8 8 0 0 1 10 4a8 8 0 1 0 10 10z",
  keys: "M3 6h18v12H3zM7 10h.01M11 10h.01M15 10h2M8 14h8",
  folder: "M3 6h6l2 2h10v11H3z",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  turn: "M4 9a8 8 0 0 1 15-1M20 4v4h-4M20 15a8 8 0 0 1-15 1M4 20v-4h4",
  text: "M5 7V5h14v2M12 5v14M9 19h6",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 3-2 4 4M15.5 8.5h.01",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  box: "M4 6h16v12H4z",
  circle: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16z",
  stack: "M5 4h14v4H5zM5 10h14v4H5zM5 16h14v4H5z",
  row: "M4 5h4v14H4zM10 5h4v14h-4zM16 5h4v14h-4z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  alignLeft: "M4 3v18M8 6h12v4H8zM8 14h7v4H8z",
  alignCentre: "M12 3v3M12 10v4M12 18v3M5 6h14v4H5zM8 14h8v4H8z",
  alignRight: "M20 3v18M4 6h12v4H4zM9 14h7v4H9z",
  alignTop: "M3 4h18M6 8h4v12H6zM14 8h4v7h-4z",
  alignMiddle: "M3 12h3M10 12h4M18 12h3M6 5h4v14H6zM14 8h4v8h-4z",
  alignBottom: "M3 20h18M6 4h4v12H6zM14 9h4v7h-4z",
  up: "M5 14l7-7 7 7",
  down: "M5 10l7 7 7-7",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export const Icon = ({ name }) =>
  html`<svg class="sign" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/**
 * One of the icons that a card can have.
 * @param {{path: string}} props
 */
export const GameIcon = ({ path }) =>
  html`<svg class="icon" viewBox="0 0 512 512" aria-hidden="true"><path d=${path} /></svg>`;
