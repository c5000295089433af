// One of the game's files as text, in CodeMirror. What is typed is unsaved typing like any other.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { game } from "../core/game.js";
import { html } from "../core/html.js";
import { useAnswer } from "../core/server.js";
import { FILE, insist, revert, typedIn, typeInFile, typing } from "../core/typing.js";
import { Empty } from "./faults.js";

/** @typedef {import("./code_editor.js").CodeEditor} CodeEditor */

/** @param {{file: string, saved: string, line: number, handle?: {current: CodeEditor | null}}} props */
function Editing({ file, saved, line, handle }) {
  typing.use();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [editor, setEditor] = useState(/** @type {CodeEditor | null} */ (null));
  const typed = typedIn(FILE, file);
  const latest = useRef({ saved, text: "" }).current;
  Object.assign(latest, { saved, text: typed?.text ?? saved });
  useEffect(() => {
    // It is large, and most visits never need it.
    const made = import("./code_editor.js").then(({ CodeEditor }) => {
      if (!box.current) return null;
      const onText = (/** @type {string} */ text) => typeInFile(file, text, latest.saved);
      const next = new CodeEditor(box.current, file, latest.text, game.value.isReadOnly, onText);
      if (handle) handle.current = next;
      setEditor(next);
      return next;
    });
    return () => made.then((each) => each?.destroy());
  }, []);
  useLayoutEffect(() => editor?.show(latest.text), [editor, latest.text]);
  useLayoutEffect(() => line > 0 && editor?.goTo(line), [editor, line]);
  return html`
    ${
      typed &&
      typed.was !== saved &&
      typed.text !== saved &&
      html`
        <div class="banner warning" role="alert">
          <p>${file} has been changed in another program. Saving keeps both, unless you changed the same words.</p>
          <button onClick=${() => insist(typed, saved)}>Keep only mine</button>
          <button onClick=${() => revert([typed])}>Take the file's</button>
        </div>
      `
    }
    <div class="fills code" ref=${box} />
  `;
}

/** @param {{file: string, line: number, handle?: {current: CodeEditor | null}}} props */
export function Code({ file, line, handle }) {
  const { answer, refusal, isWaiting } = useAnswer("read_file", { name: file }, game.use().revision);
  // Between a save and the file's new text, the editor must not fall back to the old.
  const lastTyped = useRef(/** @type {string | undefined} */ (undefined));
  const typed = typedIn(FILE, file);
  typing.use();
  if (typed || !isWaiting) lastTyped.current = typed?.text;
  if (answer === null) return html`<${Empty} isWaiting=${!refusal}>${refusal}<//>`;
  const saved = isWaiting && !typed ? (lastTyped.current ?? answer) : answer;
  return html`<${Editing} ...${{ file, saved, line, handle }} />`;
}
