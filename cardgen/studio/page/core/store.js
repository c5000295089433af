// One piece of the page's state. Only the views that use it are drawn again when it changes.
import { useLayoutEffect, useState } from "preact/hooks";

/** @template T */
export class Store {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    if (value === this.value) return;
    this.value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  /** @param {Partial<T>} changes */
  change(changes) {
    this.set({ ...this.value, ...changes });
  }

  /** @param {() => void} listener @returns {() => void} a way to stop */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * In a view: its value, and a new drawing whenever that changes.
   * @returns {T}
   */
  use() {
    const [, redraw] = useState({});
    const drawnWith = this.value;
    useLayoutEffect(() => {
      if (this.value !== drawnWith) redraw({});
      return this.listen(() => redraw({}));
    }, [this]);
    return drawnWith;
  }
}

/**
 * One that outlasts a reload.
 * @template {object} T @param {string} key @param {T} usual @param {Storage} storage @returns {Store<T>}
 */
export function keptStore(key, usual, storage = localStorage) {
  const store = new Store(/** @type {T} */ ({ ...usual, ...JSON.parse(storage.getItem(key) ?? "{}") }));
  store.listen(() => storage.setItem(key, JSON.stringify(store.value)));
  return store;
}
