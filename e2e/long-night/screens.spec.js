import { expect, expectLayout, expectReadable, test } from "../support/index.js";
import { begin, hand, makeMoves } from "./driver.js";
import { APART } from "./tour.js";

test("at 400% zoom the cards keep their size, and the page scrolls", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await begin(page, { seed: 7 });
  await makeMoves(page, ["sit favour"]);
  expect((await hand(page).first().boundingBox()).width).toBeGreaterThan(55);
  await expectLayout(page);
  await expectReadable(page, { apart: APART });
});
