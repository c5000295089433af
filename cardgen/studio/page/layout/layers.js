// The layout's objects as a tree.
// What is on top comes first, but a stack or a row is listed in the order that it reads.

import { useEffect, useState } from "preact/hooks";
import { classes, html } from "../core/html.js";
import { toggled } from "../core/lists.js";
import { Icon } from "../parts/icons.js";
import { assign, isLocked, lineage, objectOf, perform, selected, view } from "./working.js";

/** @type {Record<string, import("../parts/icons.js").IconName>} */
const SIGNS = {
  text: "text",
  picture: "picture",
  rectangle: "box",
  ellipse: "circle",
  line: "minus",
  shape: "star",
  stack: "stack",
  row: "row",
};
const HOLDERS = ["group", "layer", "stack", "row"];

/** @param {ObjectView[]} all @param {string} parent @param {Set<string>} folded @returns {ObjectView[]} */
function listed(all, parent, folded) {
  const children = all.filter((object) => object.parent === parent);
  const inOrder = children[0]?.isArranged ? children : children.toReversed();
  return inOrder.flatMap((object) => [object, ...(folded.has(object.key) ? [] : listed(all, object.key, folded))]);
}

/** @param {DragEvent & From<HTMLElement>} event @param {ObjectView} object */
function dropPlace({ clientY, currentTarget }, object) {
  const { top, height } = currentTarget.getBoundingClientRect();
  const share = (clientY - top) / height;
  if (HOLDERS.includes(object.kind) && share > 0.3 && share < 0.7) return "into";
  return share < 0.5 ? "before" : "after";
}

export function Layers() {
  const objects = view.use()?.objects ?? [];
  const chosen = selected.use();
  const [opened, setOpened] = useState(/** @type {Record<string, boolean>} */ ({}));
  const [over, setOver] = useState({ key: "", at: "" });
  const onTheWay = new Set(
    chosen.flatMap((key) =>
      lineage(objectOf(key))
        .slice(1)
        .map((each) => each.key),
    ),
  );
  const isOpen = (/** @type {ObjectView} */ object) =>
    onTheWay.has(object.key) || (opened[object.key] ?? object.kind !== "group");
  const rows = listed(objects, "", new Set(objects.filter((object) => !isOpen(object)).map((object) => object.key)));
  useEffect(
    () => document.querySelector('.layers [aria-selected="true"]')?.scrollIntoView({ block: "nearest" }),
    [chosen],
  );

  /** @param {ObjectView} object @param {boolean} isAdding */
  function pick({ key }, isAdding) {
    selected.set(isAdding ? toggled(chosen, key) : [key]);
  }

  /**
   * With all that lies between it and the first to be chosen, in one group.
   * @param {ObjectView} object
   */
  function pickUpTo(object) {
    const siblings = rows.filter((each) => each.parent === object.parent).map((each) => each.key);
    const from = siblings.indexOf(chosen[0]);
    const to = siblings.indexOf(object.key);
    if (from < 0) return pick(object, true);
    selected.set([...new Set([chosen[0], ...siblings.slice(Math.min(from, to), Math.max(from, to) + 1)])]);
  }

  /** @param {KeyboardEvent & From<HTMLElement>} event */
  function onKeyDown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const at = rows.findIndex((object) => object.key === chosen.at(-1));
    if (step && rows[at + step]) pick(rows[at + step], event.shiftKey);
    else if (rows[at] && ["ArrowLeft", "ArrowRight"].includes(event.key)) {
      setOpened({ ...opened, [rows[at].key]: event.key === "ArrowRight" });
    } else if (event.key === "Enter") /** @type {HTMLElement | null} */ (document.querySelector(".canvas"))?.focus();
    else return;
    event.preventDefault();
  }

  /** @param {DragEvent & From<HTMLElement>} event @param {ObjectView} object */
  function onDrop(event, object) {
    event.preventDefault();
    setOver({ key: "", at: "" });
    const at = dropPlace(event, object);
    const isLater = (at === "after") === object.isArranged;
    if (chosen.includes(object.key)) return;
    const beside = isLater ? "above" : "below";
    perform("reordering", [{ do: "restack", target: object.key, where: at === "into" ? "inside" : beside }]);
  }

  /** @param {ObjectView} object */
  function row(object) {
    const isHolder = HOLDERS.includes(object.kind);
    const kinds = classes(!object.box && "absent", object.overflows && "overflows", over.key === object.key && over.at);
    /** @param {Event} event */
    function toggleLock(event) {
      event.stopPropagation();
      selected.set([object.key]);
      assign("locked", object.settings.locked ? "" : "true", "lock");
    }
    /** @param {DragEvent & From<HTMLElement>} event */
    function onDragOver(event) {
      event.preventDefault();
      setOver({ key: object.key, at: dropPlace(event, object) });
    }
    return html`
      <li
        key=${object.key}
        id="layer-${object.key}"
        role="treeitem"
        class=${kinds}
        draggable
        aria-level=${object.depth + 1}
        aria-selected=${chosen.includes(object.key)}
        aria-expanded=${isHolder ? isOpen(object) : null}
        title=${object.box ? "" : "This card doesn't show it"}
        style=${{ paddingLeft: `${object.depth * 14}px` }}
        onClick=${(/** @type {MouseEvent} */ event) =>
          event.shiftKey ? pickUpTo(object) : pick(object, event.ctrlKey || event.metaKey)}
        onDragStart=${() => chosen.includes(object.key) || pick(object, false)}
        onDragOver=${onDragOver}
        onDragEnd=${() => setOver({ key: "", at: "" })}
        onDrop=${(/** @type {DragEvent & From<HTMLElement>} */ event) => onDrop(event, object)}
      >
        <span class="fold" onClick=${() => setOpened({ ...opened, [object.key]: !isOpen(object) })}>
          ${isHolder && html`<${Icon} name=${isOpen(object) ? "down" : "next"} />`}
        </span>
        <${Icon} name=${SIGNS[object.kind] ?? "folder"} />
        <span class="title">${object.title}</span>
        ${object.settings.if && html`<small title="Only when ${object.settings.if}">if</small>`}
        <span class=${classes("lock", isLocked(object) && "on")} title="Lock or unlock" onClick=${toggleLock}>
          <${Icon} name="lock" />
        </span>
      </li>
    `;
  }
  return html`
    <ul
      class="layers"
      role="tree"
      aria-label="Layers"
      aria-multiselectable="true"
      tabindex="0"
      aria-activedescendant=${chosen.length ? `layer-${chosen.at(-1)}` : null}
      onKeyDown=${onKeyDown}
    >
      ${rows.map(row)}
    </ul>
  `;
}
