// Calls the library by the tables that are generated from its headers.
import { Status, functions, structs } from "./declarations.js";
import { Handle } from "./handle.js";
import { frames, memory, native, readText, readWords } from "./instance.js";

/**
 * Cell (x, y, z) is at `x + width * (y + height * z)`. The depth is 1 unless it is given.
 * @typedef {{width: number, height: number, depth?: number, values: ArrayLike<number>}} GridLike
 * @typedef {{width: number, height: number, depth: number, values: Uint32Array}} Grid
 */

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
const REENTRANT = ["wfc_solver_possibilities", "wfc_solver_forbid", "wfc_solver_cancel"];

/**
 * A view of one number, which for a pointer or a callback is its address.
 * @param {string} type
 * @param {number} pointer
 */
function slot(type, pointer) {
  return new (ARRAYS[type] ?? Uint32Array)(memory.buffer, pointer, 1);
}

/**
 * WebAssembly would quietly take -1, 0.5 or "x" for some other number.
 * @param {string} type
 * @param {any} value
 * @param {string} name
 */
function toNumber(type, value, name) {
  const number = typeof value === "boolean" ? Number(value) : value;
  if (type === "float" || type === "double") {
    if (typeof number === "number") {
      return number;
    }
  } else if (type.endsWith("64_t")) {
    const wrap = type === "int64_t" ? BigInt.asIntN : BigInt.asUintN;
    const isWhole = typeof number === "bigint" || Number.isSafeInteger(number);
    if (isWhole && wrap(64, BigInt(number)) === BigInt(number)) {
      return BigInt(number);
    }
  } else if (
    typeof number === "number" &&
    number === (type === "int32_t" ? number | 0 : type === "uint8_t" ? number & 255 : number >>> 0)
  ) {
    return number;
  }
  throw new TypeError(`${name} must be a ${type}, and ${String(value)} is not`);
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
 * @param {string} struct
 * @param {number} pointer
 */
function readStruct(struct, pointer) {
  const fields = Object.entries(STRUCTS[struct].fields).filter(([name]) => name !== "structSize");
  return Object.fromEntries(
    fields.map(([name, [type, offset]]) => [name, Number(slot(type, pointer + offset)[0])]),
  );
}

/**
 * @param {number} pointer
 * @returns {Grid}
 */
function takeGrid(pointer) {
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

/** The arguments of one call, while they are in the library's memory. */
class Arguments {
  /** @type {import("./instance.js").Callbacks} */
  callbacks = {};
  /** @type {(() => void)[]} */
  copiesBack = [];
  /** @type {(() => void)[]} */
  releases = [];

  /** @param {string} callee */
  constructor(callee) {
    this.callee = callee;
  }

  /** @param {number} size */
  allocate(size) {
    const pointer = size < 2 ** 31 ? native.malloc(size) : 0;
    if (pointer === 0) {
      throw new WfcError(Status.OUT_OF_MEMORY, `there is no memory for ${size} bytes`);
    }
    this.releases.push(() => native.free(pointer));
    new Uint8Array(memory.buffer, pointer, size).fill(0);
    return pointer;
  }

  /**
   * @param {string} type
   * @param {any} value
   * @param {string} name
   * @returns {number | bigint}
   */
  pass(type, value, name) {
    if (type in ARRAYS || type === "void*") {
      return toNumber(type, value, name);
    }
    if (value === null) {
      return 0;
    }
    if (type.endsWith("_fn")) {
      if (typeof value !== "function") {
        throw new TypeError(`${name} must be a function`);
      }
      this.callbacks[type] = value;
      return native[`address_of_${type}`]();
    }
    const target = type.replace(/^const |\*$/g, "");
    const isOutput = !type.startsWith("const ");
    if (target === "char") {
      return this.#passText(value, name);
    }
    if (target in ARRAYS || target.endsWith("*")) {
      return this.#passArray(target, value, name, isOutput);
    }
    if (target in STRUCTS) {
      return this.#passStructs(target, Array.isArray(value) ? value : [value], name, isOutput);
    }
    return target === "wfc_grid" ? this.#passGrid(value) : this.#passHandle(target, value, name);
  }

  /**
   * @param {unknown} text
   * @param {string} name
   */
  #passText(text, name) {
    if (typeof text !== "string" || text.includes("\0")) {
      throw new TypeError(`${name} must be a string without a zero`);
    }
    return this.#passArray("char", new TextEncoder().encode(`${text}\0`), name, false);
  }

  /**
   * @param {string} type
   * @param {any} array
   * @param {string} name
   * @param {boolean} isOutput
   */
  #passArray(type, array, name, isOutput) {
    if (!Number.isInteger(array?.length)) {
      throw new TypeError(`${name} must be an array`);
    }
    const Items = ARRAYS[type] ?? Uint32Array;
    const isReady = type in ARRAYS && array instanceof Items;
    const items = isReady
      ? array
      : Items.from(array, (/** @type {unknown} */ item) =>
          this.pass(type, item, `each of ${name}`),
        );
    const pointer = this.allocate(items.byteLength);
    const view = () => new Items(memory.buffer, pointer, items.length);
    view().set(items);
    if (isOutput) {
      this.copiesBack.push(() => array.set(view()));
    }
    return pointer;
  }

  /**
   * @param {string} struct
   * @param {object[]} objects
   * @param {string} name
   * @param {boolean} isOutput
   */
  #passStructs(struct, objects, name, isOutput) {
    const { size, fields } = STRUCTS[struct];
    const first = this.allocate(size * objects.length);
    objects.forEach((object, index) => {
      const pointer = first + index * size;
      const given = "structSize" in fields ? { ...object, structSize: size } : object;
      for (const [key, value] of Object.entries(given)) {
        if (!Object.hasOwn(fields, key)) {
          throw new TypeError(`${name} has no field "${key}"`);
        }
        const [type, offset] = fields[key];
        if (value !== undefined) {
          const number = this.pass(type, value, key);
          slot(type, pointer + offset)[0] = number;
        }
      }
      if (isOutput) {
        this.copiesBack.push(() => Object.assign(object, readStruct(struct, pointer)));
      }
    });
    return first;
  }

  /** @param {GridLike} grid */
  #passGrid({ width, height, depth = 1, values }) {
    requireLength(values ?? [], width * height * depth, `a ${width}x${height}x${depth} grid`);
    const pointer = call("wfc_grid_create", { width, height, depth, values });
    this.releases.push(() => native.wfc_grid_destroy(pointer));
    return pointer;
  }

  /**
   * @param {string} type
   * @param {Handle} handle
   * @param {string} name
   */
  #passHandle(type, handle, name) {
    const pointer = Handle.pointerOf(handle, type, name);
    const { guard } = handle;
    if (!guard.isBusy) {
      guard.isBusy = true;
      this.releases.push(() => (guard.isBusy = false));
    } else if (!REENTRANT.includes(this.callee)) {
      throw new Error(`a callback of the ${name} cannot call ${this.callee}`);
    }
    Object.assign(this.callbacks, guard.callbacks);
    return pointer;
  }
}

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
 * Calls a function with arguments by name, and throws if it fails. Arrays and objects that are given
 * for pointers to what is not `const` are filled in.
 * @template {keyof typeof functions} Name
 * @param {Name} name
 * @param {Given<Name>} given
 * @returns {any} The address of the object that it made, or else its result.
 */
export function call(name, given) {
  const { result, parameters } = functions[name];
  const passed = new Arguments(name);
  try {
    let error = 0;
    let made = 0;
    const numbers = Object.entries(parameters).map(([key, type]) => {
      if (type === "wfc_error*") {
        return (error = passed.allocate(structs.wfc_error.size));
      }
      if (/^wfc_.*\*\*$/.test(type)) {
        return (made = passed.allocate(Uint32Array.BYTES_PER_ELEMENT));
      }
      return key === "allocator" ? 0 : passed.pass(type, Reflect.get(given, key), key);
    });

    /** @type {import("./instance.js").Frame} */
    const frame = { callbacks: passed.callbacks };
    frames.push(frame);
    const returned = native[name](...numbers);
    frames.pop();

    const object = made && readWords(made, 1)[0];
    if (frame.failure) {
      const type = Object.values(parameters).find((each) => /^wfc_.*\*\*$/.test(each));
      native[`${type?.slice(0, -2)}_destroy`]?.(object);
      throw frame.failure.thrown;
    }
    if (result === "wfc_status" && returned !== Status.OK) {
      throw new WfcError(returned, readText(error + structs.wfc_error.fields.message[1]));
    }
    passed.copiesBack.forEach((copy) => copy());
    return made ? object : toResult(result, returned);
  } finally {
    passed.releases.forEach((release) => release());
  }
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
 */
export function callForGrid(name, given) {
  return takeGrid(call(name, given));
}
