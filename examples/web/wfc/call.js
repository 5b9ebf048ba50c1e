// Calls the library by the tables that are generated from its headers.
import { Arguments, passerOf, requireObject, requireSuccess } from "./arguments.js";
import { functions, structs } from "./declarations.js";
import { Address } from "./handle.js";
import { frames, heap, native, readText, readWords } from "./instance.js";

/**
 * Cell (x, y, z) is at `x + width * (y + height * z)`. The depth is 1 unless it is given.
 * @typedef {{width: number, height: number, depth?: number, values: ArrayLike<number>}} GridLike
 * @typedef {{width: number, height: number, depth: number, values: Uint32Array}} Grid
 */

/**
 * @template {keyof typeof functions} Name
 * @typedef {(typeof functions)[Name]["parameters"]} Declared
 */

/**
 * The parameters that a caller gives: all but the error, the allocator and the object that is made.
 * @template {keyof typeof functions} Name
 * @typedef {{[Key in keyof Declared<Name> as Key extends "error" | "allocator" ? never :
 *   Declared<Name>[Key] extends `wfc_${string}**` ? never : Key]: unknown}} Given
 */

/**
 * Makes the caller of one function, which has worked out already how to pass each argument.
 * @param {keyof typeof functions} name
 * @returns {(given: any) => any}
 */
function makeCaller(name) {
  const { result, parameters } = functions[name];
  const [keys, types] = [Object.keys(parameters), Object.values(parameters)];
  const errorAt = types.indexOf("wfc_error*");
  const madeAt = types.findIndex((type) => /^wfc_.*\*\*$/.test(type));
  /** @type {import("./arguments.js").Passer[]} */
  const passers = types.map((type, i) =>
    i === errorAt || i === madeAt
      ? (_value, _key, passed) => passed.allocate(i === errorAt ? structs.wfc_error.size : 4)
      : passerOf(type),
  );
  const callee = native[name];
  return (given) => {
    const passed = new Arguments(name);
    frames.push(passed);
    try {
      /** @type {any[]} */
      const numbers = new Array(keys.length);
      for (let i = 0; i < keys.length; i++) {
        const value = given[keys[i]];
        const isLeftOut = value === undefined && keys[i] === "allocator";
        numbers[i] = isLeftOut ? 0 : passers[i](value, keys[i], passed);
      }
      const returned = callee(...numbers);
      const made = madeAt >= 0 && returned === 0 ? heap(Uint32Array)[numbers[madeAt] / 4] : 0;
      if (passed.failure) {
        if (made !== 0) {
          native[`${types[madeAt].slice(0, -2)}_destroy`](made);
        }
        throw passed.failure.thrown;
      }
      if (errorAt >= 0) {
        requireSuccess(returned, numbers[errorAt]);
      }
      for (const copy of passed.copiesBack) {
        copy();
      }
      return made !== 0 ? new Address(made) : toResult(result, returned);
    } finally {
      frames.pop();
      passed.release();
    }
  };
}

/** @type {Map<string, (given: any) => any>} */
const callers = new Map();

/**
 * Calls a function with arguments by name, and throws if it fails. Arrays and objects that are given
 * for pointers to what is not `const` are filled in.
 * @template {keyof typeof functions} Name
 * @param {Name} name
 * @param {Given<Name> & {allocator?: unknown}} given
 * @returns {any} The Address of the object that it made, or else its result.
 */
export function call(name, given) {
  let caller = callers.get(name);
  if (caller === undefined) {
    callers.set(name, (caller = makeCaller(name)));
  }
  return caller(given);
}

/**
 * WebAssembly's integers are all signed.
 * @param {string} type
 * @param {any} returned
 */
function toResult(type, returned) {
  switch (type) {
    case "uint32_t":
      return returned >>> 0;
    case "uint64_t":
      return BigInt.asUintN(64, returned);
    case "const char*":
      return returned === 0 ? undefined : readText(returned);
    default:
      return returned;
  }
}

/**
 * Calls a function that makes a grid, and returns a copy of it.
 * @template {keyof typeof functions} Name
 * @param {Name} name
 * @param {Given<Name>} given
 * @returns {Grid}
 */
export function callForGrid(name, given) {
  const { pointer } = call(name, given);
  const width = native.wfc_grid_width(pointer);
  const height = native.wfc_grid_height(pointer);
  const depth = native.wfc_grid_depth(pointer);
  try {
    const values = readWords(native.wfc_grid_values(pointer), width * height * depth);
    return { width, height, depth, values };
  } finally {
    native.wfc_grid_destroy(pointer);
  }
}

/**
 * Gets the whole of a list of structs, asking again if it is longer than most.
 * @param {(items: object[], capacity: number) => number} fill Returns how many there are.
 * @returns {any[]}
 */
export function listAll(fill, capacity = 8) {
  const items = [];
  while (items.length < capacity) {
    items.push({});
  }
  const count = fill(items, capacity);
  return count > capacity ? listAll(fill, count) : items.slice(0, count);
}

/**
 * Puts `memoryLimit` where the library looks for it.
 * @template {{memoryLimit?: number}} Options
 * @param {Options} options
 */
export function withAllocator(options) {
  const { memoryLimit, ...rest } = requireObject(options, "options");
  return { ...rest, allocator: { limit: memoryLimit } };
}
