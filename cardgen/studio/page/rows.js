// A long list, of which only the rows in sight are on the page.
import { html, useLayoutEffect, useRef, useState } from "./vendor/preact.js";

const MARGIN = 700;
/** @typedef {{key: string, height: number, ids?: string[], draw: () => unknown}} Row */

/**
 * It keeps its place through a change of zoom, and under `name` through leaving and coming back.
 * @param {{name: string, rows: (width: number) => Row[], header?: unknown, role?: string}} props
 */
export function Rows({ name, rows, header, role }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [seen, setSeen] = useState({ top: 0, width: 0, height: 0 });
  const anchor = useRef(/** @type {{id: string, share: number} | null} */ (JSON.parse(sessionStorage.getItem(name) ?? "null")));
  let total = 0;
  const placed = (seen.width ? rows(seen.width) : []).map((row) => {
    total += row.height;
    return { ...row, top: total - row.height };
  });

  const measure = () =>
    box.current && setSeen({ top: box.current.scrollTop, width: box.current.clientWidth, height: box.current.clientHeight });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const restoredTo = useRef(-1);
  useLayoutEffect(() => {
    const { id, share } = anchor.current ?? { id: "", share: 0 };
    const row = placed.find((each) => each.key === id || each.ids?.includes(id));
    if (!box.current || !total) return;
    box.current.scrollTop = row ? row.top + share * row.height : 0;
    restoredTo.current = box.current.scrollTop;
    measure();
  }, [total]);

  function onScroll() {
    // The last event of a scroll can come after the list has gone.
    if (!box.current) return;
    const top = box.current.scrollTop;
    const row = placed.find((each) => each.top + each.height > top);
    if (row && top !== restoredTo.current) {
      anchor.current = { id: row.ids?.[0] ?? row.key, share: (top - row.top) / row.height };
      restoredTo.current = -1;
      sessionStorage.setItem(name, JSON.stringify(anchor.current));
    }
    measure();
  }

  const near = placed.filter((row) => row.top + row.height > seen.top - MARGIN && row.top < seen.top + seen.height + MARGIN);
  return html`<div class="rows" role=${role} ref=${box} onScroll=${onScroll}>
    ${header}
    <div style=${{ height: total, paddingTop: near[0]?.top ?? 0 }}>
      ${near.map((row) => html`<div class="row" key=${row.key} style=${{ height: row.height }}>${row.draw()}</div>`)}
    </div>
  </div>`;
}
