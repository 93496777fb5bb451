// What the module calls to have a part's code joined to it. The build adds a line for each part.

// @ts-expect-error wasm-bindgen generates it
import { initSync } from "./site.js";

/** @param {string} part */
export const loader =
  (part) => async (/** @type {number} */ callback, /** @type {number} */ data) => {
    const exports = initSync();
    const [{ status }] = await Promise.allSettled([
      nightcap.addCode(part, { __wasm_split: exports }),
    ]);
    exports.__indirect_function_table.get(callback)(data, status === "fulfilled");
  };
