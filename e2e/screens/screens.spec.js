import { expect } from "../support/index.js";
import { test } from "./fixtures.js";
import { inspect } from "./inspect.js";
import { TOURS, screensOf } from "./tours.js";

for (const [part, tour] of Object.entries(TOURS)) {
  for (const [name, screen] of Object.entries(screensOf(tour))) {
    test(`${part}: ${name}`, async ({ page }) => {
      expect(await inspect(page, screen)).toEqual([]);
    });
  }
}
