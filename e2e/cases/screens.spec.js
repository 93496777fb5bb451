import { expect, test } from "../support/index.js";
import { button, note, openCase } from "./driver.js";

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
