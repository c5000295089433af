import { html, useLayoutEffect, useRef } from "./vendor/preact.js";

/** @param {{title: string, onClose: () => void, children: unknown}} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.addEventListener("close", onClose);
    dialog.current?.querySelector("input")?.focus();
  }, []);
  return html`<dialog ref=${dialog} aria-label=${title}>
    <div class="heading"><h2>${title}</h2><button class="quiet" onClick=${() => dialog.current?.close()}>Close</button></div>
    ${children}
  </dialog>`;
}
