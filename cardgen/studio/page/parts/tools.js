// Controls that several views have above them.
import { html, withValue } from "../core/html.js";
import { look } from "../core/look.js";
import { go, place } from "../core/place.js";

export const SearchBox = () => html`
  <input
    id="search"
    type="search"
    aria-label="Search"
    placeholder="Search"
    value=${place.use().search ?? ""}
    onInput=${withValue((text) => go({ search: text, near: "" }, false))}
  />
`;

/** @param {{name: "backs" | "trim", label: string}} props */
export const Tick = ({ name, label }) => html`
  <label class="switch">
    <input type="checkbox" checked=${look.use()[name]} onChange=${() => look.change({ [name]: !look.value[name] })} />
    ${label}
  </label>
`;

export const Zoom = () => html`
  <input
    type="range"
    aria-label="Zoom"
    title="Zoom"
    min="1.5"
    max="9"
    step="0.1"
    value=${look.use().zoom}
    onInput=${(/** @type {From} */ event) => look.change({ zoom: event.currentTarget.valueAsNumber })}
  />
`;
