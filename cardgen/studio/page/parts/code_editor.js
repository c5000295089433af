// CodeMirror, set up for a game's files.
import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from "@codemirror/view";
import { ask } from "../core/server.js";
import { OPEN_BRACE, offersFor } from "./completing.js";

/** @typedef {{from: number, text: string}} Match */

/** @param {RegExp} regexp @param {string} kind */
function marking(regexp, kind) {
  const marks = new MatchDecorator({ regexp, decoration: Decoration.mark({ class: kind }) });
  return ViewPlugin.define(
    (/** @type {unknown} */ view) => ({
      found: marks.createDeco(view),
      update(/** @type {unknown} */ change) {
        this.found = marks.updateDeco(change, this.found);
      },
    }),
    { decorations: (/** @type {{found: unknown}} */ plugin) => plugin.found },
  );
}

/**
 * The same offers as in a card's text.
 * @param {{matchBefore: (pattern: RegExp) => Match | null}} context
 */
async function completions(context) {
  const open = context.matchBefore(OPEN_BRACE);
  if (!open) return null;
  const typed = open.text.slice(1);
  const bundled = typed.length > 1 ? await ask("pictures_named", { word: typed, most: 8 }).catch(() => null) : null;
  const offers = offersFor(typed, [], bundled?.icons ?? []);
  return {
    from: open.from + 1,
    filter: false,
    options: offers.map(({ text, kind }) => ({ label: text, detail: kind, apply: `${text}}` })),
  };
}

const forProse = () => [
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ spellcheck: "true", class: "prose" }),
  autocompletion({ override: [completions], icons: false }),
  marking(/^#{1,6} .*/g, "heading-text"),
  marking(/\*\*[^*]+\*\*/g, "bold-text"),
];

export class CodeEditor {
  #view;
  #isShowing = false;

  /**
   * @param {HTMLElement} parent
   * @param {string} file
   * @param {string} text
   * @param {boolean} isReadOnly
   * @param {(text: string) => void} onText
   */
  constructor(parent, file, text, isReadOnly, onText) {
    const nonce = /** @type {HTMLElement} */ (document.querySelector("script[nonce]")).nonce;
    const onUpdate = (/** @type {{docChanged: boolean}} */ update) => {
      if (update.docChanged && !this.#isShowing) onText(this.#view.state.doc.toString());
    };
    const extensions = [
      EditorView.cspNonce.of(nonce),
      EditorView.contentAttributes.of({ "aria-label": file }),
      EditorState.readOnly.of(isReadOnly),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      highlightActiveLine(),
      marking(/\{\{.*?\}\}|\{%.*?%\}/g, "live-text"),
      /\.(md|markdown)$/i.test(file) ? forProse() : lineNumbers(),
      EditorView.updateListener.of(onUpdate),
    ];
    this.#view = new EditorView({ parent, doc: text, extensions });
  }

  /**
   * Text that came from elsewhere. Only what differs is replaced, so that the cursor stays.
   * @param {string} text
   */
  show(text) {
    const now = this.#view.state.doc.toString();
    if (now === text) return;
    const most = Math.min(now.length, text.length);
    let from = 0;
    let fromEnd = 0;
    while (from < most && now[from] === text[from]) from++;
    while (fromEnd < most - from && now.at(-1 - fromEnd) === text.at(-1 - fromEnd)) fromEnd++;
    this.#isShowing = true;
    this.#view.dispatch({
      changes: { from, to: now.length - fromEnd, insert: text.slice(from, text.length - fromEnd) },
    });
    this.#isShowing = false;
  }

  /** @param {number} number */
  goTo(number) {
    const { doc } = this.#view.state;
    const line = doc.line(Math.min(number, doc.lines));
    this.#view.dispatch({
      selection: { anchor: line.to },
      effects: EditorView.scrollIntoView(line.from, { y: "center" }),
    });
    this.#view.focus();
  }

  /**
   * At the cursor. A block gets a paragraph to itself.
   * @param {string} text
   * @param {boolean} isBlock
   */
  insert(text, isBlock) {
    const { state } = this.#view;
    const line = state.doc.lineAt(state.selection.main.head);
    const block = `${line.text ? "\n\n" : "\n"}${text}\n`;
    const asBlock = { changes: { from: line.to, insert: block }, selection: { anchor: line.to + block.length } };
    this.#view.dispatch(isBlock ? asBlock : state.replaceSelection(text), { scrollIntoView: true });
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }
}
