export { expect } from "@playwright/test";

export { expectAccessible } from "./accessibility.js";
export { nightcap, simulate } from "./binary.js";
export { SCREENS, expectLayout } from "./layout.js";
export { test } from "./test.js";
