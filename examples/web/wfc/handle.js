// Ownership of the library's objects.
import { native } from "./instance.js";

const orphans = new FinalizationRegistry(
  (/** @type {{type: string, pointer: number}} */ { type, pointer }) =>
    native[`${type}_destroy`](pointer),
);

/** The address of an object. A Handle takes no bare number, which a user could give by mistake. */
export class Address {
  /**
   * @param {number} pointer
   * @param {boolean} isBorrowed Whether someone else destroys the object.
   */
  constructor(pointer, isBorrowed = false) {
    this.pointer = pointer;
    this.isBorrowed = isBorrowed;
  }
}

/** An object of the library. The garbage collector frees it in time, and `dispose()` at once. */
export class Handle {
  #type;
  #pointer;
  #isBorrowed;

  /**
   * The callbacks that the object keeps, and whether a call on it is under way.
   * @internal
   * @type {{callbacks: import("./instance.js").Callbacks, isBusy: boolean}}
   */
  guard = { callbacks: {}, isBusy: false };

  /**
   * @param {string} type Its name in C.
   * @param {Address} address
   */
  constructor(type, address) {
    if (!(address instanceof Address)) {
      throw new TypeError(`a ${new.target.name} is made by a function, and not with new`);
    }
    this.#type = type;
    this.#pointer = address.pointer;
    this.#isBorrowed = address.isBorrowed;
    if (!address.isBorrowed) {
      orphans.register(this, { type, pointer: address.pointer }, this);
    }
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
    if (!this.#isBorrowed) {
      orphans.unregister(this);
      native[`${this.#type}_destroy`](this.#pointer);
    }
    this.#pointer = 0;
  }

  [Symbol.dispose]() {
    this.dispose();
  }
}
