import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../core/html.js";
import { notice, question } from "../core/notices.js";
import { IconButton } from "./buttons.js";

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
  return html`<dialog ref=${dialog} data-size=${size} aria-label=${title} onClose=${onClose}>
    <div class="heading"><h2>${title}</h2><${IconButton} icon="close" label="Close" onClick=${() => dialog.current?.close()} /></div>
    ${told?.isError && html`<p class="fault error" role="alert">${told.text}</p>`}
    <div class="content">${children}</div>
  </dialog>`;
}

export function Question() {
  const asked = question.use();
  if (!asked) return null;
  const { title, body, answers, reply } = asked;
  return html`<${Dialog} key=${title} title=${title} onClose=${() => reply("")}>
    ${typeof body === "string" ? html`<p>${body}</p>` : body}
    <div class="answers">
      ${answers.map((answer, n) => html`<button class=${n ? "" : "main"} onClick=${() => reply(answer)}>${answer}</button>`)}
      <button onClick=${() => reply("")}>${answers.length ? "Cancel" : "Close"}</button>
    </div>
  <//>`;
}
