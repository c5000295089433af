// Small helps with lists.

/**
 * With the item added, or without it if it was there.
 * @param {string[]} list
 * @param {string} item
 */
export const toggled = (list, item) => (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
