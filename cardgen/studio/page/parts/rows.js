// A long list, of which only the rows in sight are on the page.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../core/html.js";
import { useRoom } from "./measuring.js";

const MARGIN = 700;
/** The rows in sight are worked out again only when the list has moved by this many pixels. */
const STEP = 200;

/** @typedef {{key: string, height: number, ids?: string[], draw: () => unknown}} Row */

/**
 * It keeps its place through a change of zoom, and under `name` through leaving and coming back.
 * It scrolls to the row that holds `wanted`, if that is out of sight.
 * @param {{name: string, rows: (width: number) => Row[], wanted?: string}} props
 */
export function Rows({ name, rows, wanted }) {
  const [box, [width, height]] = useRoom();
  const [step, setStep] = useState(0);
  const top = step * STEP;
  const anchor = useRef(
    /** @type {{id: string, share: number} | null} */ (JSON.parse(sessionStorage.getItem(name) ?? "null")),
  );
  const scrolledTo = useRef(-1);
  let total = 0;
  const placed = (width ? rows(width) : []).map((row) => {
    total += row.height;
    return { ...row, top: total - row.height };
  });
  /** @param {string | undefined} id */
  const rowOf = (id) => placed.find((row) => row.key === id || row.ids?.includes(id ?? ""));

  /** @param {number} position */
  function scrollTo(position) {
    if (!box.current) return;
    box.current.scrollTop = position;
    scrolledTo.current = box.current.scrollTop;
    setStep(Math.round(box.current.scrollTop / STEP));
  }
  useLayoutEffect(() => {
    // If what it was anchored to has gone, it stays where it is.
    const row = rowOf(anchor.current?.id);
    scrollTo(row && anchor.current ? row.top + anchor.current.share * row.height : (box.current?.scrollTop ?? 0));
  }, [total]);
  useLayoutEffect(() => {
    const row = rowOf(wanted);
    const now = box.current?.scrollTop ?? 0;
    if (row && (row.top < now || row.top + row.height > now + height)) scrollTo(row.top - 8);
  }, [wanted, total > 0]);

  function onScroll() {
    // The last event of a scroll can come after the list has gone.
    if (!box.current) return;
    const now = box.current.scrollTop;
    const row = placed.find((each) => each.top + each.height > now);
    if (row && now !== scrolledTo.current) {
      anchor.current = { id: row.ids?.[0] ?? row.key, share: (now - row.top) / row.height };
      scrolledTo.current = -1;
      sessionStorage.setItem(name, JSON.stringify(anchor.current));
    }
    setStep(Math.round(now / STEP));
  }

  const near = placed.filter((row) => row.top + row.height > top - MARGIN && row.top < top + height + MARGIN);
  return html`
    <div class="rows" ref=${box} onScroll=${onScroll}>
      <div style=${{ height: `${total}px`, paddingTop: `${near[0]?.top ?? 0}px` }}>
        ${near.map(
          (row) => html`<div class="row" key=${row.key} style=${{ height: `${row.height}px` }}>${row.draw()}</div>`,
        )}
      </div>
    </div>
  `;
}
