export { expect } from "@playwright/test";

export { expectAccessible } from "./accessibility.js";
export { nightcap, simulate } from "./binary.js";
export { SCREENS, expectLayout } from "./layout.js";
export { expectReadable } from "./readable.js";
export { test } from "./test.js";
