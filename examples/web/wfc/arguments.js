// Puts JavaScript's values where the library can read them, by their types in C.
import { Status, structs } from "./declarations.js";
import { Handle } from "./handle.js";
import { heap, native, readText } from "./instance.js";

/** A failure that the library reported. */
export class WfcError extends Error {
  name = "WfcError";

  /**
   * @param {number} status One of `Status`.
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @type {Record<string, any>} */
const ARRAYS = {
  char: Uint8Array,
  void: Uint8Array,
  uint8_t: Uint8Array,
  int32_t: Int32Array,
  uint32_t: Uint32Array,
  size_t: Uint32Array,
  int64_t: BigInt64Array,
  uint64_t: BigUint64Array,
  float: Float32Array,
  double: Float64Array,
};

/** @type {Record<string, {size: number, fields: Record<string, readonly [string, number]>}>} */
const STRUCTS = structs;

// All that a callback may ask of the object that is calling it.
const REENTRANT = ["wfc_solver_cancel", "wfc_solver_progress", "wfc_request_progress"];

// Small arguments lie on a stack, since malloc() would take longer than most calls.
const STACK_SIZE = 1 << 14;
const stackEnd = native.malloc(STACK_SIZE) + STACK_SIZE;
let stackTop = stackEnd - STACK_SIZE;

const encoder = new TextEncoder();

/** The arguments of one call, while they are in the library's memory. */
export class Arguments {
  /** @type {import("./instance.js").Callbacks} */
  callbacks = {};
  /** @type {{thrown: unknown} | undefined} The first thing that one of them threw. */
  failure;
  /** @type {(() => void)[]} */
  copiesBack = [];
  /** @type {(() => void)[]} */
  releases = [];
  #stackBase = stackTop;

  /** @param {string} callee */
  constructor(callee) {
    this.callee = callee;
  }

  /** @param {number} size */
  allocate(size) {
    let pointer = stackTop;
    if (size < stackEnd - stackTop) {
      stackTop += (size + 7) & ~7;
      return pointer;
    }
    pointer = size < 2 ** 31 ? native.malloc(size) : 0;
    if (pointer === 0) {
      throw new WfcError(Status.OUT_OF_MEMORY, `there is no memory for ${size} bytes`);
    }
    this.releases.push(() => native.free(pointer));
    return pointer;
  }

  release() {
    stackTop = this.#stackBase;
    for (const release of this.releases) {
      release();
    }
  }
}

/**
 * Checks a value, and gives the number that WebAssembly takes for it.
 * @typedef {(value: any, name: string, passed: Arguments) => number | bigint} Passer
 */

/**
 * WebAssembly would quietly take -1, 0.5 or "x" for some other number.
 * @param {string} type
 * @returns {(value: any, name: string) => any}
 */
export function numberPasser(type) {
  const isWide = type.endsWith("64_t");
  const wrap = type === "int64_t" ? BigInt.asIntN : BigInt.asUintN;
  const isReal = type === "float" || type === "double";
  const least = type === "int32_t" ? -(2 ** 31) : 0;
  const end = least + (type === "uint8_t" ? 2 ** 8 : 2 ** 32);
  return (value, name) => {
    const number = typeof value === "boolean" ? Number(value) : value;
    if (isWide) {
      const isWhole = typeof number === "bigint" || Number.isSafeInteger(number);
      if (isWhole && wrap(64, BigInt(number)) === BigInt(number)) {
        return BigInt(number);
      }
    } else if (
      isReal
        ? typeof number === "number"
        : Number.isInteger(number) && number >= least && number < end
    ) {
      return number;
    }
    throw new TypeError(`${name} must be a ${type}, and ${String(value)} is not`);
  };
}

/**
 * @param {ArrayLike<unknown> | undefined} array
 * @param {number} length
 * @param {string} name
 */
export function requireLength(array, length, name) {
  if (array !== undefined && array !== null && array.length !== length) {
    throw new RangeError(`${name} must have ${length} entries, not ${array.length}`);
  }
}

/**
 * Spreading would take a number, such as a seed in the wrong place, for an empty object.
 * @template T
 * @param {T} value
 * @param {string} name
 */
export function requireObject(value, name) {
  if (typeof value !== "object" || value === null) {
    throw new TypeError(`${name} must be an object`);
  }
  return value;
}

/** @param {object} rest What is left of some options when the known ones are taken out. */
export function requireNoOthers(rest) {
  const [key] = Object.keys(rest);
  if (key !== undefined) {
    throw new TypeError(`options has no field "${key}"`);
  }
}

/** @type {Passer} */
function passText(text, name, passed) {
  if (typeof text !== "string" || text.includes("\0")) {
    throw new TypeError(`${name} must be a string without a zero`);
  }
  const most = 3 * text.length; // Bytes of UTF-8.
  const pointer = passed.allocate(most + 1);
  const bytes = heap(Uint8Array);
  // The encoder is slow to start, so it gets only what follows plain ASCII.
  let end = 0;
  for (; text.charCodeAt(end) < 128; end++) {
    bytes[pointer + end] = text.charCodeAt(end);
  }
  if (end < text.length) {
    end += encoder.encodeInto(text.slice(end), bytes.subarray(pointer + end)).written;
  }
  bytes[pointer + end] = 0;
  return pointer;
}

/** @type {Passer} */
function passGrid(grid, name, passed) {
  const { width, height, depth = 1, values } = grid ?? {};
  if (typeof values !== "object" || values === null) {
    throw new TypeError(`${name} must be a grid: {width, height, values}`);
  }
  const size = [width, height, depth].map((side) => passWord(side, `each side of ${name}`));
  requireLength(values, width * height * depth, `a ${size.join("x")} grid`);
  const [made, error] = [passed.allocate(4), passed.allocate(structs.wfc_error.size)];
  const first = passerOf("const uint32_t*")(values, "values", passed);
  requireSuccess(native.wfc_grid_create(...size, first, 0, made, error), error);
  const pointer = heap(Uint32Array)[made / 4];
  passed.releases.push(() => native.wfc_grid_destroy(pointer));
  return pointer;
}

/**
 * @param {number} status
 * @param {number} error The address of the wfc_error.
 */
export function requireSuccess(status, error) {
  if (status !== Status.OK) {
    throw new WfcError(status, readText(error + structs.wfc_error.fields.message[1]));
  }
}

/**
 * @param {string} type
 * @returns {Passer}
 */
function callbackPasser(type) {
  return (callback, name, passed) => {
    if (typeof callback !== "function") {
      throw new TypeError(`${name} must be a function`);
    }
    passed.callbacks[type] = callback;
    return native[`address_of_${type}`]();
  };
}

/**
 * @param {string} type Of each item.
 * @param {boolean} isOutput
 * @returns {Passer}
 */
function arrayPasser(type, isOutput) {
  const Items = ARRAYS[type] ?? Uint32Array;
  const passItem = passerOf(type);
  const isNumeric = type in ARRAYS;
  return (array, name, passed) => {
    const length = array?.length;
    if (!Number.isInteger(length) || length < 0) {
      throw new TypeError(`${name} must be an array`);
    }
    const pointer = passed.allocate(length * Items.BYTES_PER_ELEMENT);
    const first = pointer / Items.BYTES_PER_ELEMENT;
    if (isOutput) {
      passed.copiesBack.push(() =>
        length === 1
          ? (array[0] = heap(Items)[first])
          : array.set(heap(Items).subarray(first, first + length)),
      );
    } else if (isNumeric && array instanceof Items) {
      heap(Items).set(array, first);
    } else {
      const each = `each of ${name}`;
      for (let i = 0, view = heap(Items); i < length; i++) {
        const number = passItem(array[i], each, passed);
        view = view.length > 0 ? view : heap(Items);
        view[first + i] = number;
      }
    }
    return pointer;
  };
}

/**
 * @param {string} struct
 * @param {boolean} isOutput
 * @returns {Passer} For one object or an array of them.
 */
function structPasser(struct, isOutput) {
  const { size, fields } = STRUCTS[struct];
  const layout = new Map(
    Object.entries(fields)
      .filter(([key]) => key !== "structSize")
      .map(([key, [type, offset]]) => [key, { type, offset, Items: ARRAYS[type] ?? Uint32Array }]),
  );
  return (given, name, passed) => {
    const objects = Array.isArray(given) ? given : [given];
    const first = passed.allocate(size * objects.length);
    heap(Uint8Array).fill(0, first, first + size * objects.length);
    objects.forEach((object, index) => {
      const pointer = first + index * size;
      requireObject(object, name);
      if ("structSize" in fields) {
        heap(Uint32Array)[pointer / 4] = size;
      }
      for (const key of Object.keys(object)) {
        const field = layout.get(key);
        if (field === undefined) {
          throw new TypeError(`${name} has no field "${key}"`);
        }
        if (object[key] !== undefined) {
          const number = passerOf(field.type)(object[key], key, passed);
          heap(field.Items)[(pointer + field.offset) / field.Items.BYTES_PER_ELEMENT] = number;
        }
      }
      if (isOutput) {
        passed.copiesBack.push(() =>
          layout.forEach(({ offset, Items }, key) => {
            object[key] = Number(heap(Items)[(pointer + offset) / Items.BYTES_PER_ELEMENT]);
          }),
        );
      }
    });
    return first;
  };
}

/**
 * @param {string} type
 * @returns {Passer}
 */
function handlePasser(type) {
  return (handle, name, passed) => {
    const pointer = Handle.pointerOf(handle, type, name);
    const { guard } = handle;
    if (!guard.isBusy) {
      guard.isBusy = true;
      passed.releases.push(() => (guard.isBusy = false));
    } else if (!REENTRANT.includes(passed.callee)) {
      throw new Error(`a callback of the ${name} cannot call ${passed.callee}`);
    }
    for (const kind in guard.callbacks) {
      passed.callbacks[kind] = guard.callbacks[kind];
    }
    return pointer;
  };
}

/**
 * @param {string} type
 * @returns {Passer}
 */
function makePasser(type) {
  const target = type.replace(/^const |\*$/g, "");
  const isOutput = !type.startsWith("const ");
  if (type in ARRAYS || type === "void*") {
    return numberPasser(type);
  }
  if (type.endsWith("_fn")) {
    return orNull(callbackPasser(type));
  }
  if (target === "char") {
    return orNull(passText);
  }
  if (target in ARRAYS || target.endsWith("*")) {
    return orNull(arrayPasser(target, isOutput));
  }
  if (target in STRUCTS) {
    return orNull(structPasser(target, isOutput));
  }
  return target === "wfc_grid" ? passGrid : handlePasser(target);
}

/**
 * @param {Passer} pass
 * @returns {Passer}
 */
function orNull(pass) {
  return (value, name, passed) => (value === null ? 0 : pass(value, name, passed));
}

/** @type {Map<string, Passer>} */
const passers = new Map();

/** @param {string} type As in C. */
export function passerOf(type) {
  let passer = passers.get(type);
  if (passer === undefined) {
    passers.set(type, (passer = makePasser(type)));
  }
  return passer;
}

export const passWord = numberPasser("uint32_t");
