// @ts-check
// The reader's work, kept in the browser. Each piece has an entry of its own, so
// that two tabs of one lesson do not write over each other.

import {lesson} from "./lesson.js";

const prefix = `hackenbush:${lesson.key}:`;

export const store = {
  /** Is called when the browser refuses to keep something. */
  onRefusal() {},

  /**
   * @param {string} key
   * @returns {any}
   */
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(prefix + key) ?? "");
    } catch {
      return undefined;
    }
  },

  /**
   * @param {string} key
   * @param {unknown} value anything that JSON holds, or undefined to delete the entry
   */
  set(key, value) {
    try {
      if (value === undefined) localStorage.removeItem(prefix + key);
      else localStorage.setItem(prefix + key, JSON.stringify(value));
    } catch {
      this.onRefusal();
    }
  },

  clear() {
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(prefix)) localStorage.removeItem(key);
      }
    } catch {
      // A browser that keeps nothing has nothing to clear.
    }
  },
};
