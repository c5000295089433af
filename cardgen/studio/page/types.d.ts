// What the server sends. overview.py, sketches.py, documents.py and desk.py make these.
type Size = [number, number];
type Deck = { key: string; name: string; kind: string; size: Size; outline: string; safe: number; columns: [string, string][] };
type Item = {
  key: string;
  deck: string;
  name: string;
  count: number;
  fields: Record<string, string>;
  words: string;
  front: string | null;
  back: string | null;
  isStale: boolean;
  outlines: string[];
};
type Fault = { severity: string; code: string; message: string; hint: string };
type Problem = Fault & { file: string; path: string; line: number | null; cards: string[]; field: string; excerpt: [number, string][] };
type Game = {
  version: string;
  id: string;
  name: string;
  bleed: number;
  isChecking: boolean;
  decks: Deck[];
  items: Item[];
  problems: Problem[];
  language?: string;
  languages: string[];
  keywords: string[];
  icons: string[];
  hasRules?: boolean;
  hasPieces?: boolean;
  toUndo?: string;
  toRedo?: string;
};
type Field = {
  key: string;
  label: string;
  text: string;
  /** In an edition, the words that it translates. */
  original: string;
  isText: boolean;
  isProse: boolean;
  place: string;
  source: "own" | "defaults" | "shared";
  users: number;
  canDiffer: boolean;
  whyNot: string;
};
type Sketch = { picture: string; fitted: [string, number][]; problems: Fault[] };
type Typing = { text: string; was: string; isShared?: boolean };
type Match = { label: string; whyNot: string; between: string[]; found: string[] };
type Icons = { icons: { name: string; path: string }[]; files: string[] };
type Bounds = [number, number, number, number];
type Piece = {
  name: string;
  count: number;
  extent: number[];
  panels: { path: string; bounds: Bounds; color: string; frame: number[][] }[];
  nets: { name: string; path: string; folds: string; bounds: Bounds; color: string }[];
};
type Change = {
  name: string;
  oldName: string;
  key: string;
  deck: string;
  status: string;
  print: number;
  pull: number;
  edits: [string, [string, string][]][];
  redrawn: string[];
  pictures: [string, string][];
};
type Changes = { hasErrors?: boolean; hasRecord: boolean; changes: Change[]; others: string[] };
type PdfFile = { name: string; pages: { picture: string; size: Size }[] };
type Typed<T = HTMLInputElement> = Event & { currentTarget: T };
