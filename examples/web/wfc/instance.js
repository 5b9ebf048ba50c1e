// The WebAssembly instance: its functions, its memory, and the callbacks that it imports.

/** @typedef {Partial<Record<string, (...args: any[]) => unknown>>} Callbacks By C type. */

/**
 * What the callbacks do during one call into the library, and the first thing that one threw.
 * @typedef {{callbacks: Callbacks, failure?: {thrown: unknown}}} Frame
 */

/** @type {Frame[]} */
export const frames = [];

// What each type of callback returns once it has thrown.
const FAILURES = {
  wfc_read_fn: -1n,
  wfc_write_fn: 1,
  wfc_transform_fn: 0,
  wfc_constraint_fn: 0,
  wfc_weigh_fn: 1,
};

// An exception must not unwind through C, which would leak or be left half done.
const host = Object.fromEntries(
  Object.entries(FAILURES).map(([type, failed]) => [
    type,
    (/** @type {unknown[]} */ ...args) => {
      const frame = frames[frames.length - 1];
      try {
        return frame.failure ? failed : frame.callbacks[type]?.(...args);
      } catch (thrown) {
        frame.failure = { thrown };
        return failed;
      }
    },
  ]),
);

/** @param {URL} url */
async function readBytes(url) {
  if (url.protocol === "file:") {
    const { readFile } = await import("node:fs/promises");
    return new Uint8Array(await readFile(url));
  }
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url}: ${response.status} ${response.statusText}`);
  }
  return response.arrayBuffer();
}

const { instance } = await WebAssembly.instantiate(
  await readBytes(new URL("wfc.wasm", import.meta.url)),
  { host, env: { emscripten_notify_memory_growth() {} } },
);

export const native = /** @type {Record<string, (...args: unknown[]) => any>} */ (instance.exports);
export const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
native._initialize();

/** @type {Map<Function, any>} */
const views = new Map();

/**
 * The whole memory as one kind of typed array. It turns empty when the memory next grows, so it must
 * not be kept across a call.
 * @template {Function} Items
 * @param {Items} Items
 * @returns {Items["prototype"]}
 */
export function heap(Items) {
  let view = views.get(Items);
  if (view === undefined || view.length === 0) {
    views.set(Items, (view = Reflect.construct(Items, [memory.buffer])));
  }
  return view;
}

/**
 * @param {number} pointer
 * @param {number} count
 */
export function readWords(pointer, count) {
  return heap(Uint32Array).slice(pointer / 4, pointer / 4 + count);
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {number} pointer */
export function readText(pointer) {
  const bytes = heap(Uint8Array);
  return decoder.decode(bytes.subarray(pointer, bytes.indexOf(0, pointer)));
}
