// Ownership of the library's objects.
import { native } from "./instance.js";

const orphans = new FinalizationRegistry(
  (/** @type {{type: string, pointer: number}} */ { type, pointer }) =>
    native[`${type}_destroy`](pointer),
);

/** An object of the library. The garbage collector frees it in time, and `dispose()` at once. */
export class Handle {
  #type;
  #pointer;

  /**
   * The callbacks that the object keeps, and whether a call on it is under way.
   * @internal
   * @type {{callbacks: import("./instance.js").Callbacks, isBusy: boolean}}
   */
  guard = { callbacks: {}, isBusy: false };

  /**
   * @param {string} type Its name in C.
   * @param {number} pointer
   */
  constructor(type, pointer) {
    this.#type = type;
    this.#pointer = pointer;
    orphans.register(this, { type, pointer }, this);
  }

  /**
   * @internal
   * @param {unknown} handle
   * @param {string} type
   * @param {string} name The parameter that it was given for.
   */
  static pointerOf(handle, type, name) {
    if (!(handle instanceof Handle) || handle.#type !== type) {
      throw new TypeError(`${name} must be a ${type}`);
    }
    if (handle.#pointer === 0) {
      throw new Error(`the ${name} has been disposed of`);
    }
    return handle.#pointer;
  }

  /** Frees the object. What was made from it lives on, and a second call does nothing. */
  dispose() {
    if (this.guard.isBusy) {
      throw new Error(`a ${this.#type} cannot be disposed of by its own callback`);
    }
    orphans.unregister(this);
    native[`${this.#type}_destroy`](this.#pointer);
    this.#pointer = 0;
  }

  [Symbol.dispose]() {
    this.dispose();
  }
}
