import { recordedNight, resume } from "../story/driver.js";
import { expect, test } from "../support/index.js";
import { button, hand, ready } from "./driver.js";

const guide = (page) => page.getByRole("complementary", { name: "Guide" });
const bright = (page) => page.locator(".ln-controls .button--primary");

/** Opens the story at this chapter's card table, before its first move. */
async function sitAt(page, chapter) {
  const { record, landingBefore } = recordedNight();
  const isFirst = ({ move }, at) => at > landingBefore(chapter) && move.startsWith("cards");
  const save = record.moves.findIndex(isFirst);
  await resume(page, record, save, ".ln-table");
  await ready(page);
}

test("the first card table teaches a card and a tell, and shows nothing later", async ({
  page,
}) => {
  await sitAt(page, 2);
  await expect(guide(page)).toContainText("Pick CHAOS");
  await page.keyboard.press("p");
  await expect(page.getByText(/PASS|Streak|Discard|chips|of 12/)).toHaveCount(0);

  await hand(page).filter({ hasText: "CHAOS" }).click();
  await bright(page).click();
  await expect(guide(page)).toContainText("ATTACK is coming, so pick DEFENSE");
  await page.reload();
  await expect(guide(page)).toContainText("ATTACK is coming, so pick DEFENSE");

  await button(page, "Menu").click();
  await expect(button(page, "Leave the table")).toBeVisible();
  await expect(button(page, "Give up")).toHaveCount(0);
});

test("a link that names a single table deals a run, and says so", async ({ page }) => {
  await page.goto("/#/long-night?edition=2&seed=1&pace=instant&table=casey,house,1,10,0");
  await button(page, "Begin the night").click();
  await expect(page.getByText("Single tables are dealt only in the story")).toBeVisible();
  await expect(page.getByText("Table 1 of 12")).toBeVisible();
});
