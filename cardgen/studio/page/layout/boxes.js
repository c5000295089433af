// The geometry of dragging: boxes in millimetres, each turned about its middle.

/** @typedef {[number, number]} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Edges */

/** @param {Point} point @param {number} degrees @returns {Point} */
export function turned([x, y], degrees) {
  const sine = Math.sin((degrees * Math.PI) / 180);
  const cosine = Math.cos((degrees * Math.PI) / 180);
  return [x * cosine - y * sine, x * sine + y * cosine];
}

/**
 * From the face to the box's own axes, with 0, 0 in its middle.
 * @param {TurnedBox} box
 * @param {Point} point
 */
export const inward = (box, [x, y]) => turned([x - box.cx, y - box.cy], -box.angle);

/** @param {TurnedBox} box @param {Point} point @returns {Point} */
export function outward(box, point) {
  const [x, y] = turned(point, box.angle);
  return [x + box.cx, y + box.cy];
}

/**
 * Upright, round all of them.
 * @param {TurnedBox[]} boxes
 * @returns {Edges}
 */
export function edgesOf(boxes) {
  const corners = boxes.flatMap((box) =>
    [-0.5, 0.5].flatMap((across) => [-0.5, 0.5].map((down) => outward(box, [across * box.width, down * box.height]))),
  );
  const xs = corners.map(([x]) => x);
  const ys = corners.map(([, y]) => y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** @param {Edges} edges @returns {TurnedBox} */
export const boxOf = ({ left, top, right, bottom }) => ({
  cx: (left + right) / 2,
  cy: (top + bottom) / 2,
  width: right - left,
  height: bottom - top,
  angle: 0,
});

/**
 * The one that has the handles.
 * @param {TurnedBox[]} boxes
 */
export const around = (boxes) => (boxes.length === 1 ? boxes[0] : boxOf(edgesOf(boxes)));

/**
 * How far inside its edge a point is.
 * @param {TurnedBox} box
 * @param {Point} point
 */
export function depthIn(box, point) {
  const [x, y] = inward(box, point);
  return Math.min(box.width / 2 - Math.abs(x), box.height / 2 - Math.abs(y));
}

/**
 * Where a box goes when the one round it goes `from` one place `to` another.
 * @param {TurnedBox} box
 * @param {TurnedBox} from
 * @param {TurnedBox} to
 * @returns {TurnedBox}
 */
export function carried(box, from, to) {
  const across = from.width ? to.width / from.width : 1;
  const down = from.height ? to.height / from.height : 1;
  const [x, y] = inward(from, [box.cx, box.cy]);
  const [cx, cy] = outward(to, [x * across, y * down]);
  const isOnItsSide = Math.abs(Math.sin(((box.angle - from.angle) * Math.PI) / 180)) > Math.SQRT1_2;
  const [width, height] = isOnItsSide
    ? [box.width * down, box.height * across]
    : [box.width * across, box.height * down];
  return { cx, cy, width, height, angle: box.angle + to.angle - from.angle };
}

/**
 * With one handle dragged to a point, and the opposite one held still.
 * @param {TurnedBox} box
 * @param {Point} handle each of -1, 0 or 1
 * @param {Point} point
 * @param {boolean} keepsShape
 * @returns {TurnedBox}
 */
export function resized(box, [across, down], point, keepsShape) {
  const [x, y] = inward(box, point);
  let width = across ? Math.max(across * x + box.width / 2, 0.5) : box.width;
  let height = down ? Math.max(down * y + box.height / 2, 0.5) : box.height;
  if (keepsShape && across && down && box.width && box.height) {
    const scale = Math.max(width / box.width, height / box.height);
    [width, height] = [box.width * scale, box.height * scale];
  }
  const [cx, cy] = outward(box, [(across * (width - box.width)) / 2, (down * (height - box.height)) / 2]);
  return { ...box, cx, cy, width, height };
}

/**
 * The least shift that brings one of `mine` onto a line within reach.
 * @param {number[]} mine
 * @param {number[]} lines
 * @param {number} reach
 */
export function snapping(mine, lines, reach) {
  let best = { shift: 0, line: /** @type {number | null} */ (null) };
  for (const line of lines) {
    for (const at of mine) {
      const distance = Math.abs(line - at);
      const isNearer = best.line === null ? distance <= reach : distance < Math.abs(best.shift);
      if (isNearer) best = { shift: line - at, line };
    }
  }
  return best;
}
