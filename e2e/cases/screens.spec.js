import {
  SCREENS,
  expect,
  expectAccessible,
  expectLayout,
  expectReadable,
  test,
} from "../support/index.js";
import { button, ending, note, openCase } from "./driver.js";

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

test("a phone shows the crime, and every suspect clear of the note", async ({ page }) => {
  await openCase(page, "grade=fiendish&seed=7");
  await expect(note(page)).toContainText("her crimson diary");
  await page.setViewportSize({ width: 390, height: 844 });
  const { y: noteTop } = await note(page).boundingBox();
  await expect(page.locator(".cs-seat:visible")).toHaveCount(8);
  for (const name of await page.locator(".cs-seat b").all()) {
    const { y, height } = await name.boundingBox();
    expect(y + height).toBeLessThanOrEqual(noteTop);
  }
});

test("at 400% zoom nothing covers the Menu", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await openCase(page, "number=34");
  await button(page, "Menu").click();
  await expect(button(page, /^Resume case/)).toBeVisible();
});
