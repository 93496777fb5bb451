import {
  SCREENS,
  expect,
  expectAccessible,
  expectLayout,
  expectReadable,
  test,
} from "../support/index.js";
import { button, ending, openCase } from "./driver.js";

const SIZES = ["small phone", "small phone on its side", "phone", "laptop"];

async function expectSound(page, mainButton) {
  for (const size of SIZES) {
    await page.setViewportSize(SCREENS[size]);
    await expectLayout(page, mainButton);
    await expectReadable(page, { apart: ".cs-row, .cs-seat, .cs-actions" });
  }
  await expectAccessible(page);
}

test("the largest case, its ending and the menu fit every screen and can be read", async ({
  page,
}) => {
  await openCase(page, "number=34");
  await page.keyboard.type("s1t2m7t");
  await expectSound(page, button(page, "Name the Mafia"));

  await page.keyboard.type("s4g6m7m");
  await button(page, "Name the Mafia").click();
  await expect(ending(page)).toBeVisible();
  await expectSound(page, button(page, "Next case"));

  await button(page, "All cases").click();
  await expectSound(page);
});

test("at 400% zoom nothing covers the Menu", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await openCase(page, "number=34");
  await button(page, "Menu").click();
  await expect(button(page, /^Resume case/)).toBeVisible();
});
