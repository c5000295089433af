import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * In a view: a ref to give an element, and the room inside it.
 * @returns {[{current: HTMLElement | null}, Size]}
 */
export function useRoom() {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [room, setRoom] = useState(/** @type {Size} */ ([0, 0]));
  useLayoutEffect(() => {
    const measure = () => box.current && setRoom([box.current.clientWidth, box.current.clientHeight]);
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, room];
}
