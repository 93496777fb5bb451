import { SCREENS, expect, expectAccessible, expectLayout, test } from "../support/index.js";
import { button, markBox, note, openCase, row } from "./driver.js";

test("a murder that is partly heard takes marks, and no answer", async ({ page }) => {
  await openCase(page, "statements=3&seed=7");
  await expect(note(page)).toContainText("10 pairs still fit");
  await expect(row(page, 4)).toHaveText(/^\s*Finch\s+not yet heard\s*$/);
  await markBox(page, 4).click();
  await expect(markBox(page, 4)).toHaveAccessibleName("Mark Finch: innocent");
  await expect(button(page, "Hint")).toBeDisabled();
  await expect(button(page, /^Name the/)).toHaveCount(0);

  for (const size of ["small phone", "phone", "laptop"]) {
    await page.setViewportSize(SCREENS[size]);
    await expectLayout(page, button(page, "Close notebook"));
  }
  await expectAccessible(page);
});
