import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html, withValue } from "../core/html.js";
import { notice, question } from "../core/notices.js";
import { IconButton } from "./buttons.js";
import { Labelled } from "./inputs.js";

/** @param {{title: string, size?: "small" | "large" | "full", onClose: () => void, children: unknown}} props */
export function Dialog({ title, size = "small", onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    const first = dialog.current?.querySelector(".content :is(input:not(.unseen), textarea, .main)");
    if (first instanceof HTMLElement) first.focus();
    return () =>
      setTimeout(() => document.activeElement === document.body && opener instanceof HTMLElement && opener.focus());
  }, []);
  const told = notice.use();
  return html`
    <dialog ref=${dialog} data-size=${size} aria-label=${title} onClose=${onClose}>
      <div class="heading">
        <h2>${title}</h2>
        <${IconButton} icon="close" label="Close" onClick=${() => dialog.current?.close()} />
      </div>
      ${told?.isError && html`<p class="fault error" role="alert">${told.text}</p>`}
      <div class="content">${children}</div>
    </dialog>
  `;
}

/**
 * Asks for the name of something new. It stays open, so that a name which is refused can be changed.
 * @param {{
 *   title: string,
 *   label: string,
 *   tip?: string,
 *   answer: string,
 *   first?: string,
 *   isRequired?: boolean,
 *   onName: (name: string) => unknown,
 *   onClose: () => void,
 * }} props
 */
export function NameDialog({ title, label, tip, answer, first = "", isRequired, onName, onClose }) {
  const [name, setName] = useState(first);
  const [isWaiting, setWaiting] = useState(false);
  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    setWaiting(true);
    await onName(name);
    setWaiting(false);
  }
  const onInput = withValue(setName);
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      <form class="form" onSubmit=${onSubmit}>
        <${Labelled} label=${label} tip=${tip}>
          ${(/** @type {string} */ id) =>
            html`<input id=${id} required=${isRequired} value=${name} onInput=${onInput} />`}
        <//>
        <div class="answers"><button class="main" disabled=${isWaiting}>${answer}</button></div>
      </form>
    <//>
  `;
}

export function Question() {
  const asked = question.use();
  if (!asked) return null;
  const { title, body, answers, reply } = asked;
  return html`
    <${Dialog} key=${title} title=${title} onClose=${() => reply("")}>
      ${typeof body === "string" ? html`<p>${body}</p>` : body}
      <div class="answers">
        ${answers.map(
          (answer, n) => html`<button class=${n ? "" : "main"} onClick=${() => reply(answer)}>${answer}</button>`,
        )}
        <button onClick=${() => reply("")}>${answers.length ? "Cancel" : "Close"}</button>
      </div>
    <//>
  `;
}
