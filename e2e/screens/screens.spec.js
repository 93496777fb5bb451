import { expect } from "../support/index.js";
import { test } from "./fixtures.js";
import { inspect } from "./inspect.js";
import { TOURS, screensOf } from "./tours.js";

// Rarely, a new offline page never runs `boot.js`, for a cause that is not yet known.
// A fault in a screen fails both tries.
test.describe.configure({ retries: 1 });

for (const [part, tour] of Object.entries(TOURS)) {
  for (const [name, screen] of Object.entries(screensOf(tour))) {
    test(`${part}: ${name}`, async ({ page }) => {
      expect(await inspect(page, screen)).toEqual([]);
    });
  }
}
