// Tabulator, set up as a spreadsheet of texts.
// It holds no data of its own: it is shown rows, and reports what is typed.
import { TabulatorFull } from "tabulator-tables";
import { asHtml, asText, cellsIn } from "./tabs_and_lines.js";

/** @typedef {{text: string, mark: string, tip: string, dot?: string}} Cell `mark` is "", "typed" or "locked". */
/** @typedef {{key: string, cells: Cell[]}} GridRow */
/** @typedef {{field: string, width: number, total: string, head: () => HTMLElement}} GridColumn */
/** @typedef {{top: number, left: number, bottom: number, right: number}} Area */
/** @typedef {{row: number, column: number, text: string}} Entry */
/**
 * @typedef {object} Listener
 * @property {(name: string, entries: Entry[]) => void} onFill `name` follows the word Undo
 * @property {(area: Area) => void} onSelect
 * @property {(reason: string) => void} onRefusal for trying to type in a cell that is locked
 */
/** @typedef {typeof TabulatorFull} Part One of Tabulator's cells, rows, columns or ranges. */

/** @param {Area} area */
function* placesIn({ top, left, bottom, right }) {
  for (let row = top; row <= bottom; row++) for (let column = left; column <= right; column++) yield { row, column };
}

export class Grid {
  #table;
  #ready;
  #listener;
  /** @type {GridRow[]} */
  #rows = [];
  /** @type {GridColumn[]} */
  #columns = [];
  /**
   * What the next editor starts with, in place of its cell's text.
   * @type {string | null}
   */
  #firstKey = null;
  #showing = Promise.resolve();
  #isEditing = false;
  /** @type {(() => void) | null} */
  #afterEditing = null;

  /** @param {HTMLElement} box @param {Listener} listener */
  constructor(box, listener) {
    this.#listener = listener;
    const element = box.appendChild(document.createElement("div"));
    this.#table = new TabulatorFull(element, {
      height: "100%",
      index: "key",
      selectableRange: 1,
      selectableRangeColumns: true,
      selectableRangeRows: false,
      editTriggerEvent: "dblclick",
      headerSortClickElement: "icon",
      columnDefaults: { headerSort: false, resizable: "header", variableHeight: true },
      keybindings: { copyToClipboard: false, undo: false, redo: false },
    });
    this.#ready = new Promise((resolve) => this.#table.on("tableBuilt", resolve));
    this.#ready.then(() => followHeader(element));
    for (const name of ["rangeAdded", "rangeChanged"]) this.#table.on(name, () => this.#tellSelection());
    this.#table.on("cellDblClick", () => this.#refuseIfLocked());
    box.addEventListener("keydown", (event) => this.#onKey(event), true);
    // A browser sends these to the page's body unless a field has the focus.
    document.addEventListener("copy", this.#onCopy);
    document.addEventListener("cut", this.#onCopy);
    document.addEventListener("paste", this.#onPaste);
  }

  destroy() {
    document.removeEventListener("copy", this.#onCopy);
    document.removeEventListener("cut", this.#onCopy);
    document.removeEventListener("paste", this.#onPaste);
    this.#showing.then(() => this.#table.destroy());
  }

  /** @returns {Area | null} */
  get selection() {
    const range = this.#rows.length ? this.#table.getRanges()[0] : null;
    if (!range) return null;
    const top = range.getTopEdge();
    const bottom = Math.min(range.getBottomEdge(), this.#rows.length - 1);
    return { top, bottom, left: range.getLeftEdge(), right: Math.min(range.getRightEdge(), this.#columns.length - 1) };
  }

  #tellSelection() {
    setTimeout(() => this.#table.element?.isConnected && this.selection && this.#listener.onSelect(this.selection));
  }

  get #hasFocus() {
    return !this.#isEditing && this.#table.element.contains(document.activeElement);
  }

  /** @param {GridColumn[]} columns @param {GridRow[]} rows */
  show(columns, rows) {
    // Drawing it again would throw away what is being typed in a cell.
    if (this.#isEditing) this.#afterEditing = () => this.show(columns, rows);
    else this.#showing = this.#showing.then(() => this.#ready).then(() => this.#show(columns, rows));
  }

  /** @param {GridColumn[]} columns @param {GridRow[]} rows */
  async #show(columns, rows) {
    const oldColumns = this.#columns;
    const oldRows = this.#rows;
    const area = this.selection;
    const hadFocus = this.#hasFocus;
    [this.#columns, this.#rows] = [columns, rows];
    const hasSameColumns = String(oldColumns.map((each) => each.field)) === String(columns.map((each) => each.field));
    const hasSameRows = oldRows.length === rows.length && rows.every((row, n) => row.key === oldRows[n].key);
    /**
     * Each cell's value is its JSON, so that Tabulator sees when it has changed.
     * @param {GridRow} row
     */
    const data = (row) =>
      Object.fromEntries([["key", row.key], ...row.cells.map((cell, n) => [`c${n}`, JSON.stringify(cell)])]);
    if (hasSameColumns) this.#widen(oldColumns);
    if (hasSameColumns && hasSameRows) {
      const changed = rows.filter((row, n) => JSON.stringify(row) !== JSON.stringify(oldRows[n]));
      if (changed.length) await this.#table.updateData(changed.map(data));
      return this.#table.recalc();
    }
    if (!hasSameColumns) this.#table.setColumns(columns.map((column, n) => this.#definition(column, n)));
    await this.#table.replaceData(rows.map(data));
    if (!area) return this.#tellSelection();
    // A sorted table is read from its top, so the selection doesn't follow its row down there.
    const wasSorted = oldRows.length === rows.length && !hasSameRows;
    const row = wasSorted ? -1 : rows.findIndex(({ key }) => key === oldRows[area.top]?.key);
    this.#select(row < 0 ? area.top : row, area.left, hadFocus);
  }

  /**
   * A column grows with its words, and otherwise keeps the width that it was dragged to.
   * @param {GridColumn[]} before
   */
  #widen(before) {
    for (const [number, { width }] of this.#columns.entries()) {
      const column = this.#table.getColumn(`c${number}`);
      if (width > Math.max(before[number].width, column.getWidth())) column.setWidth(width);
    }
  }

  /**
   * Once what it was last shown is drawn.
   * @param {string | null} key
   * @param {string} field
   */
  select(key, field) {
    this.#showing = this.#showing.then(() => {
      const row = key ? this.#rows.findIndex((each) => each.key === key) : (this.selection?.top ?? 0);
      const column = this.#columns.findIndex((each) => each.field === field);
      this.#select(row, column, true);
    });
  }

  /** @param {number} row @param {number} column @param {boolean} takesFocus */
  #select(row, column, takesFocus) {
    const key = this.#rows[Math.min(Math.max(row, 0), this.#rows.length - 1)]?.key;
    if (key === undefined) return;
    const field = `c${Math.min(Math.max(column, 0), this.#columns.length - 1)}`;
    // Both scroll at once. The column's promise never settles if it is in sight already, so neither is awaited.
    this.#table.scrollToRow(key, "nearest", false).catch(() => null);
    if (column > 0) this.#table.scrollToColumn(field, "middle", false).catch(() => null);
    const cell = this.#table.getRow(key).getCell(field);
    const focused = document.activeElement;
    // A new range would get its place only after a timeout, and keys that came first would be lost.
    this.#table.getRanges()[0].setBounds(cell, cell);
    if (takesFocus) this.#table.element.querySelector(".tabulator-tableholder").focus({ preventScroll: true });
    else if (focused instanceof HTMLElement) focused.focus();
  }

  /** @param {GridColumn} column @param {number} number */
  #definition(column, number) {
    /** @param {Part} cell @returns {Cell} */
    const contents = (cell) => JSON.parse(cell.getValue() ?? '{"text": ""}');
    return {
      field: `c${number}`,
      width: column.width,
      frozen: number === 0,
      titleFormatter: column.head,
      bottomCalc: () => this.#columns[number]?.total ?? "",
      bottomCalcFormatter: "plaintext",
      formatter: (/** @type {Part} */ cell) => drawn(contents(cell), cell.getElement()),
      // The row of totals has no key.
      editable: (/** @type {Part} */ cell) => Boolean(cell.getData().key) && contents(cell).mark !== "locked",
      /**
       * @param {Part} cell
       * @param {(run: () => void) => void} onRendered
       * @param {unknown} _
       * @param {() => void} close
       */
      editor: (cell, onRendered, _, close) => {
        const row = this.#rows.findIndex(({ key }) => key === cell.getRow().getIndex());
        return this.#editor({ row, column: number, text: contents(cell).text }, onRendered, close);
      },
    };
  }

  /** @param {Entry} cell @param {(run: () => void) => void} onRendered @param {() => void} close */
  #editor(cell, onRendered, close) {
    const box = document.createElement("textarea");
    const wasTypedInto = this.#firstKey !== null;
    box.value = this.#firstKey ?? cell.text;
    box.dir = "auto";
    box.ariaLabel = "The cell's text";
    [this.#firstKey, this.#isEditing] = [null, true];
    onRendered(() => {
      box.focus({ preventScroll: true });
      box.setSelectionRange(box.value.length, box.value.length);
    });
    /** @param {boolean} keeps */
    const finish = (keeps) => {
      if (!this.#isEditing) return;
      this.#isEditing = false;
      close();
      if (keeps && box.value !== cell.text) this.#listener.onFill("changing a cell", [{ ...cell, text: box.value }]);
      else this.#afterEditing?.();
      this.#afterEditing = null;
    };
    box.addEventListener("blur", () => finish(true));
    box.addEventListener("keydown", (event) => {
      if (event.key === "s" && (event.ctrlKey || event.metaKey)) return finish(true);
      // Tabulator listens on the editor too, and would move a second time.
      event.stopImmediatePropagation();
      const arrow = wasTypedInto ? { ArrowDown: [1, 0], ArrowUp: [-1, 0] }[event.key] : undefined;
      const isNewLine = event.key === "Enter" && (event.shiftKey || event.altKey);
      const move = arrow ?? { Enter: [1, 0], Tab: [0, event.shiftKey ? -1 : 1], Escape: [0, 0] }[event.key];
      if (!move || event.isComposing) return;
      event.preventDefault();
      if (isNewLine) return box.setRangeText("\n", box.selectionStart, box.selectionEnd, "end");
      finish(event.key !== "Escape");
      this.#select(cell.row + move[0], cell.column + move[1], true);
    });
    return box;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const area = this.#hasFocus && !(event.target instanceof HTMLButtonElement) && this.selection;
    if (!area) return;
    const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
    if (isCommand && event.key === "d") this.fillDown();
    else if (["Delete", "Backspace"].includes(event.key)) this.#fill("clearing cells", area, () => "");
    else if (event.key === "F2" || (event.key.length === 1 && !isCommand)) {
      this.#refuseIfLocked();
      this.#firstKey = event.key === "F2" ? null : event.key;
      this.#table.getRow(this.#rows[area.top].key).getCell(`c${area.left}`).edit();
      this.#firstKey = null;
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #refuseIfLocked() {
    const area = this.selection;
    const cell = area && this.#rows[area.top]?.cells[area.left];
    if (cell?.mark === "locked") this.#listener.onRefusal(cell.tip);
  }

  /** From the selection's first row, or if it has only one from the row above. */
  fillDown() {
    const area = this.selection;
    const from = area && (area.top < area.bottom ? area.top : area.top - 1);
    if (!area || from === null || from < 0) return;
    this.#fill("filling down", { ...area, top: from + 1 }, (_, column) => this.#rows[from].cells[column].text);
  }

  /** @param {string} name @param {Area} area @param {(row: number, column: number) => string | undefined} textAt */
  #fill(name, area, textAt) {
    const entries = [...placesIn(area)].map((place) => ({ ...place, text: textAt(place.row, place.column) ?? "" }));
    this.#listener.onFill(name, entries);
  }

  #onCopy = (/** @type {ClipboardEvent} */ event) => {
    const area = this.#hasFocus && this.selection;
    if (!area) return;
    const rows = this.#rows.slice(area.top, area.bottom + 1);
    const texts = rows.map((row) => row.cells.slice(area.left, area.right + 1).map((cell) => cell.text));
    event.preventDefault();
    event.clipboardData?.setData("text/plain", asText(texts));
    event.clipboardData?.setData("text/html", asHtml(texts));
    if (event.type === "cut") this.#fill("cutting", area, () => "");
  };

  /** What is pasted is repeated to fill a larger selection. */
  #onPaste = (/** @type {ClipboardEvent} */ event) => {
    const area = this.#hasFocus && this.selection;
    const text = event.clipboardData?.getData("text/plain");
    if (!area || !text) return;
    event.preventDefault();
    const cells = cellsIn(text);
    const height = cells.length;
    const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
    const bottom = Math.max(area.bottom, area.top + height - 1);
    const right = Math.max(area.right, area.left + width - 1);
    this.#fill(
      "pasting",
      { ...area, bottom, right },
      (row, column) => cells[(row - area.top) % height][(column - area.left) % width],
    );
  };
}

/**
 * Tab scrolls the header to its next button, and the rows must stay under it.
 * @param {HTMLElement} table
 */
function followHeader(table) {
  const header = /** @type {HTMLElement} */ (table.querySelector(".tabulator-header-contents"));
  const rows = /** @type {HTMLElement} */ (table.querySelector(".tabulator-tableholder"));
  header.addEventListener("focusin", () => requestAnimationFrame(() => rows.scrollTo({ left: header.scrollLeft })));
}

/** @param {Cell} cell @param {HTMLElement} element */
function drawn({ text, mark, tip, dot }, element) {
  for (const name of ["typed", "locked"]) element.classList.toggle(name, mark === name);
  element.title = tip ?? "";
  const contents = document.createElement("span");
  contents.dir = "auto";
  if (dot) contents.appendChild(document.createElement("i")).className = `dot ${dot}`;
  contents.append(text);
  return contents;
}
