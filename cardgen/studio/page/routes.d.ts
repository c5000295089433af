// Written by `python -m cardgen.studio.declarations`.
type Add = {
  do: "add";
  kind: "arrow" | "callout" | "component" | "diamond" | "ellipse" | "hexagon" | "icon" | "line" | "picture" | "rectangle" | "star" | "text";
  content: string;
  trueSize: [number, number] | null;
};
type ArtWindow = {
  window: [number, number, number, number];
  picture: [number, number];
  zoom: number;
  focus: [number, number];
};
type Assign = {
  do: "assign";
  name: string;
  value: string;
};
type BookView = {
  title: string;
  pdf: string;
  file: string;
  ownFile: string;
};
type CardFit = {
  key: string;
  picture: string;
  fault: FaultView | null;
  excess: number;
  smallest: number | null;
};
type CardForm = {
  fields: Array<FieldView>;
  whyFixed: string;
  whyNoMore: string;
  pictureField: string;
  alsoIn: Array<string>;
};
type CardView = {
  key: string;
  deck: string;
  name: string;
  count: number;
  outlines: Array<string>;
  fields: Record<string, string>;
  originals: Record<string, string>;
  lists: Array<string>;
  words: string;
  soldIn: string;
  front: string;
  back: string;
  isStale: boolean;
};
type CellRights = {
  locked: Record<string, string>;
  shared: Array<string>;
  canGo: boolean;
};
type ChangeView = {
  key: string;
  name: string;
  oldName: string;
  deck: string;
  status: string;
  print: number;
  pull: number;
  edits: Array<[string, Array<[string, string]>]>;
  redrawn: Array<string>;
  pictures: Array<[string, string]>;
};
type ColumnUse = {
  field: string;
  label: string;
  sample: string;
  use: string;
  uses: Array<[string, string]>;
};
type ColumnView = {
  field: string;
  label: string;
};
type CoverFace = {
  picture: string;
  size: [number, number];
  outline: string;
};
type DeckView = {
  key: string;
  name: string;
  ownName: string;
  section: string;
  kind: string;
  size: [number, number];
  outline: string;
  safe: number;
  columns: Array<ColumnView>;
  hasHeaders: boolean;
  canGrow: boolean;
  expected: string;
};
type DocumentView = {
  name: string;
  title: string;
  pages: Array<PageView>;
};
type Duplicate = {
  do: "duplicate";
};
type ExpansionView = {
  key: string;
  name: string;
};
type FaultView = {
  severity: "error" | "note" | "warning";
  code: string;
  message: string;
  hint: string;
};
type FieldView = {
  key: string;
  label: string;
  isProse: boolean;
  isPicture: boolean;
  place: string;
  source: "defaults" | "own" | "shared";
  users: number;
  canDiffer: boolean;
  whyNot: string;
};
type FileView = {
  name: string;
  title: string;
  how: string;
  address: string;
};
type FontView = {
  family: string;
  source: "cardgen" | "computer" | "game";
  path: string;
  width: number;
  licence: string;
  isOpen: boolean;
};
type GameCover = {
  name: string;
  about: string;
  faces: Array<CoverFace>;
};
type GameTile = {
  id: string;
  name: string;
  place: string;
};
type GameView = {
  version: number;
  name: string;
  isTrial: boolean;
  isReadOnly: boolean;
  isChecking: boolean;
  revision: number;
  decks: Array<DeckView>;
  items: Array<CardView>;
  removed: Array<string>;
  findings: ProblemList;
  language: string;
  languages: Array<LanguageView>;
  keywords: Array<string>;
  icons: Array<string>;
  expansion: string;
  expansions: Array<ExpansionView>;
  books: Array<BookView>;
  diagrams: Array<string>;
  hasRules: boolean;
  hasPieces: boolean;
  spellings: Record<string, string>;
  tasks: Array<TaskForm>;
  printer: Record<string, string>;
  toUndo: string;
  toRedo: string;
  lastStep: number;
};
type Gather = {
  do: "gather";
  kind: "group" | "row" | "stack";
};
type IconView = {
  name: string;
  path: string;
};
type Insertion = {
  group: string;
  label: string;
  text: string;
  isBlock: boolean;
  now: string;
};
type JobView = {
  id: string;
  task: string;
  label: string;
  state: "cancelled" | "done" | "failed" | "running";
  doing: string;
  done: number;
  total: number;
  files: Array<FileView>;
  folder: string;
  remarks: Array<string>;
  faults: Array<FaultView>;
  isOutdated: boolean;
};
type KeptFace = {
  group: string;
  name: string;
  copies: number;
  front: string;
};
type LanguageView = {
  code: string;
  name: string;
};
type LayoutFile = {
  kind: "drawn" | "general" | "none" | "picture" | "programmed";
  name: string;
  text: string;
  whyNot: string;
  alsoFor: Array<string>;
};
type LayoutOffer = {
  name: string;
  label: string;
  about: string;
  picture: string;
};
type LayoutView = {
  text: string;
  picture: string;
  objects: Array<ObjectView>;
  selected: Array<string>;
  size: [number, number];
  sources: Array<[string, string]>;
  faults: Array<FaultView>;
};
type Lengthen = {
  do: "lengthen";
  height: number;
};
type MapCell = {
  name: string;
  outline: string;
};
type MapView = {
  cells: Array<MapCell>;
  brushes: Array<[string, string]>;
  size: [number, number] | null;
};
type Matched = {
  cards: Array<string>;
  strays: Array<string>;
  undrawn: Array<string>;
};
type NetView = {
  name: string;
  path: string;
  folds: string;
  bounds: [number, number, number, number];
  color: string;
};
type NewDiagram = {
  file: string;
  markdown: string;
};
type News = {
  game: GameView | null;
  jobs: Array<JobView> | null;
};
type ObjectView = {
  key: string;
  parent: string;
  depth: number;
  kind: string;
  title: string;
  box: TurnedBox | null;
  isArranged: boolean;
  canTurn: boolean;
  overflows: boolean;
  points: number | null;
  settings: Record<string, string>;
};
type OccurrenceView = {
  id: string;
  label: string;
  before: string;
  found: string;
  after: string;
  new: string;
  whyNot: string;
};
type OldName = {
  file: string;
  line: number;
  message: string;
};
type Oppose = {
  do: "oppose";
};
type OptionField = {
  name: string;
  kind: "number" | "path" | "switch" | "text" | "texts";
  label: string;
  tip: string;
  default: boolean | number | string | Array<string> | null;
  choices: Array<[string, string]>;
  takesOthers: boolean;
  least: number | null;
  most: number | null;
};
type PageChange = {
  name: string;
  pictures: Array<[string, string]>;
};
type PageView = {
  picture: string;
  size: [number, number];
  caption: string;
};
type PanelView = {
  path: string;
  bounds: [number, number, number, number];
  color: string;
  frame: Array<Array<number>>;
};
type PhraseView = {
  id: string;
  source: string;
  translation: string;
  state: "differs" | "done" | "missing" | "optional" | "stale";
  problem: string;
  card: string;
  field: string;
};
type PicturesFound = {
  icons: Array<IconView>;
  files: Array<string>;
};
type PieceView = {
  name: string;
  count: number;
  extent: Array<number>;
  panels: Array<PanelView>;
  nets: Array<NetView>;
};
type Pieces = {
  pieces: Array<PieceView>;
  hasErrors: boolean;
};
type Place = {
  do: "place";
  boxes: Record<string, TurnedBox>;
};
type PoolCard = {
  name: string;
  kind: string;
  limit: string;
};
type Preview = {
  documents: Array<DocumentView>;
  faults: Array<FaultView>;
  errors: number;
};
type ProblemList = {
  problems: Array<ProblemView>;
  errors: number;
  warnings: number;
  notes: number;
};
type ProblemView = {
  fault: FaultView;
  file: string;
  line: number;
  opensAsText: boolean;
  excerpt: Array<[number, string]>;
  cards: Array<string>;
  field: string;
  setting: Array<string>;
  language: string;
};
type Refit = {
  do: "refit";
};
type Remove = {
  do: "remove";
};
type RenameView = {
  uses: Array<OccurrenceView>;
  mentions: Array<OccurrenceView>;
  inCode: Array<OccurrenceView>;
};
type Restack = {
  do: "restack";
  target: string;
  where: "above" | "below" | "inside";
};
type Saved = {
  followers: Array<string>;
};
type SearchWords = {
  words: string;
  replacement: string;
  matchCase: boolean;
  wholeWords: boolean;
};
type SettingView = {
  path: Array<string | number>;
  label: string;
  kind: "amount" | "block" | "card" | "cards" | "choice" | "color" | "column" | "data" | "deck" | "expression" | "field" | "fields" | "file" | "flag" | "font" | "icon" | "keyword" | "language" | "length" | "list" | "map" | "message" | "named" | "number" | "paper" | "picture" | "point" | "size" | "template" | "text" | "value" | "whole" | "words";
  description: string;
  value: unknown;
  default: string;
  isRequired: boolean;
  choices: Array<string>;
  names: "amount" | "block" | "card" | "cards" | "choice" | "color" | "column" | "data" | "deck" | "expression" | "field" | "fields" | "file" | "flag" | "font" | "icon" | "keyword" | "language" | "length" | "list" | "map" | "message" | "named" | "number" | "paper" | "picture" | "point" | "size" | "template" | "text" | "value" | "whole" | "words" | null;
  fields: Array<SettingView>;
  additions: Array<SettingView>;
  file: string;
  line: number;
};
type Shift = {
  do: "shift";
  across: number;
  down: number;
};
type SincePrinting = {
  state: "compared" | "has errors" | "never printed";
  versions: Array<VersionView>;
  changes: Array<ChangeView>;
  pages: Array<PageChange>;
  others: Array<string>;
  oldNames: Array<OldName>;
  caveats: Array<string>;
};
type Sketch = {
  picture: string;
  fitted: Array<[string, number]>;
  faults: Array<FaultView>;
};
type StartPage = {
  folder: string;
  own: Array<GameTile>;
  examples: Array<GameTile>;
};
type TaskForm = {
  key: string;
  group: "changes" | "other" | "print" | "publish" | "test";
  label: string;
  about: string;
  runsCode: boolean;
  fields: Array<OptionField>;
};
type TrialGame = {
  id: string;
  name: string;
  remarks: Array<string>;
};
type TurnedBox = {
  cx: number;
  cy: number;
  width: number;
  height: number;
  angle: number;
};
type Typed = {
  key: string;
  field: string;
  text: string;
  was: string;
  language: string;
  isShared: boolean;
};
type Ungroup = {
  do: "ungroup";
};
type Upload = {
  name: string;
  data: string;
};
type VersionView = {
  name: string;
  date: string;
  copies: number;
};
type Routes = {
  start_page: { takes: {  }; gives: StartPage };
  cover: { takes: { game: string }; gives: GameCover | null };
  new_game: { takes: { name: string; source: string }; gives: string };
  try_spreadsheet: { takes: { files: Array<Upload> }; gives: TrialGame };
  greet: { takes: {  }; gives: string };
  start_job: { takes: { task: string; choices: Record<string, boolean | number | string | Array<string> | null>; uploads: Record<string, Upload>; mayRunCode: boolean }; gives: null };
  cancel_job: { takes: {  }; gives: null };
  show_folder: { takes: { job: string }; gives: null };
  set_printer: { takes: { choices: Record<string, string> }; gives: null };
  set_language: { takes: { language: string }; gives: null };
  set_expansion: { takes: { expansion: string }; gives: null };
  card_form: { takes: { key: string }; gives: CardForm };
  sketch: { takes: { key: string; fields: Record<string, string>; side: "back" | "front"; pixels: number }; gives: Sketch };
  pictures_named: { takes: { word: string; most: number }; gives: PicturesFound };
  add_cards: { takes: { deck: string; count: number }; gives: Array<string> };
  copy_card: { takes: { key: string }; gives: string };
  remove_cards: { takes: { keys: Array<string> }; gives: null };
  add_picture: { takes: { picture: Upload }; gives: string };
  match_pictures: { takes: { pictures: Array<Upload> }; gives: Matched };
  art_window: { takes: { key: string; fields: Record<string, string>; field: string }; gives: ArtWindow | null };
  cell_rights: { takes: { deck: string }; gives: Record<string, CellRights> };
  column_uses: { takes: { deck: string }; gives: Array<ColumnUse> };
  use_column: { takes: { deck: string; field: string; use: string }; gives: null };
  start_rulebook: { takes: {  }; gives: null };
  start_document: { takes: { title: string }; gives: string };
  start_diagram: { takes: { title: string; isWide: boolean }; gives: NewDiagram };
  insertions: { takes: {  }; gives: Array<Insertion> };
  layout_file: { takes: { key: string; side: "back" | "front" }; gives: LayoutFile };
  layout: { takes: { key: string; side: "back" | "front"; text: string; selected: Array<string>; steps: Array<Add | Lengthen | Place | Shift | Oppose | Assign | Remove | Duplicate | Gather | Ungroup | Restack | Refit>; pixels: number }; gives: LayoutView };
  picture_link: { takes: { key: string; side: "back" | "front" }; gives: string };
  deck_fit: { takes: { deck: string; side: "back" | "front"; file: string; text: string }; gives: Array<CardFit> };
  ready_layouts: { takes: { deck: string; side: "back" | "front" }; gives: Array<LayoutOffer> };
  use_layout: { takes: { deck: string; side: "back" | "front"; name: string }; gives: null };
  use_drawing: { takes: { deck: string; side: "back" | "front"; drawing: Upload }; gives: null };
  fonts: { takes: { word: string }; gives: Array<FontView> };
  bring_font: { takes: { family: string }; gives: null };
  settings: { takes: { paths: Array<Array<string | number>> }; gives: Array<SettingView> };
  set_setting: { takes: { path: Array<string | number>; value: unknown }; gives: null };
  parts_to_add: { takes: {  }; gives: Array<[string, string]> };
  add_part: { takes: { part: string; name: string }; gives: Array<string | number> };
  use_source: { takes: { path: Array<string | number>; table: Upload }; gives: null };
  pool: { takes: {  }; gives: Array<PoolCard> };
  board_map: { takes: { board: string }; gives: MapView | null };
  paint_map: { takes: { board: string; cells: Array<string>; symbol: string; newKind: string }; gives: string };
  resize_map: { takes: { board: string; rows: number; columns: number }; gives: null };
  plan_rename: { takes: { kind: "card" | "deck" | "field" | "icon" | "keyword"; old: string; new: string; card: string }; gives: RenameView };
  rename: { takes: { kind: "card" | "deck" | "field" | "icon" | "keyword"; old: string; new: string; card: string; mentions: Array<string> }; gives: Array<string> };
  remove_column: { takes: { deck: string; label: string }; gives: Array<OccurrenceView> };
  find: { takes: { search: SearchWords }; gives: Array<OccurrenceView> };
  replace: { takes: { search: SearchWords; chosen: Array<string> }; gives: null };
  add_language: { takes: { code: string }; gives: null };
  phrases: { takes: {  }; gives: Array<PhraseView> };
  translate: { takes: { phrase: string; language: string; text: string }; gives: null };
  read_file: { takes: { name: string }; gives: string };
  save: { takes: { changes: Array<Typed> }; gives: Saved };
  try_saving: { takes: { changes: Array<Typed> }; gives: ProblemList };
  undo: { takes: {  }; gives: string };
  redo: { takes: {  }; gives: string };
  print_preview: { takes: { task: string; choices: Record<string, boolean | number | string | Array<string> | null> }; gives: Preview };
  rulebook: { takes: { pdf: string; changes: Array<Typed> }; gives: Preview };
  pieces: { takes: {  }; gives: Pieces };
  since_printing: { takes: { choices: Record<string, boolean | number | string | Array<string> | null> }; gives: SincePrinting };
  printed_version: { takes: { name: string }; gives: Array<KeptFace> };
};
