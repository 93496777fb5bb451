import { expect, nightcap, test } from "../support/index.js";
import { accuse, button, ending, markBox, note, openCase, report, row } from "./driver.js";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a case is solved by touch, after a wrong answer and a hint", async ({ page }) => {
    await openCase(page, "number=5");
    await report(page, 3).tap();
    await expect(note(page)).toContainText("True exactly when one of");
    await expect(page.locator(".cs-seat[data-spotlight=subject]")).toHaveCount(2);

    for (const seat of [0, 0, 1, 1]) await markBox(page, seat).tap();
    await button(page, "Name the Mafia").tap();
    await expect(note(page)).toContainText("That would be a lie, yet");
    await expect(button(page, "Name the Mafia")).toBeDisabled();
    await button(page, "Hint").tap();
    await expect(note(page)).toContainText("One of your marks is wrong.");

    for (const seat of [0, 3, 3]) await markBox(page, seat).tap();
    await button(page, "Name the Mafia").tap();
    await expect(ending(page)).toContainText("Solved with 1 hint and 1 wrong answer.");
    await expect(ending(page).locator("q")).toHaveCount(2);

    await button(page, "All cases").tap();
    await expect(button(page, /^Case 5,/)).toHaveAccessibleName(/1 of 3 stars$/);
  });
});

test("the page deals what the command does, and it is solved by keyboard", async ({ page }) => {
  const { answer, names } = JSON.parse(
    nightcap("case", "--grade", "fiendish", "--seed", "7", "--json"),
  );
  await openCase(page, "grade=fiendish&seed=7");
  await expect(page.locator(".cs-row b")).toHaveText(names);
  for (const seat of answer) await page.keyboard.type(`${seat + 1}m`);
  await button(page, "Name the Mafia").press("Enter");
  await expect(ending(page).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();

  await button(page, "See the proof").press("Enter");
  await expect(button(page, "Next step")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(note(page)).toContainText("Proof: step 2 of");
});

test("marks, a hint, a supposition and undo survive a reload", async ({ page }) => {
  await openCase(page, "number=5");
  await page.keyboard.type("1ths3m5m");
  await expect(row(page, 0)).toContainText("Breaks");

  await page.reload();
  await expect(row(page, 0)).toContainText("Breaks");
  await button(page, "Undo").click();
  await expect(markBox(page, 4)).toHaveAccessibleName(/: unmarked$/);
  await button(page, "Drop").click();
  await expect(markBox(page, 2)).toHaveAccessibleName(/: unmarked$/);
  await expect(markBox(page, 0)).toHaveAccessibleName(/: Town$/);
  await expect(note(page)).toContainText("Hint 1 of 3");
});

test("a bad link is named, and no link loses the unfinished case", async ({ page }) => {
  await openCase(page, "number=5");
  await accuse(page, [1]);

  await page.goto("/#/cases?date=2027-02-30");
  await expect(page.getByRole("alert")).toContainText("date can’t be “2027-02-30”");
  await expect(button(page, "Resume case · Table for Two")).toBeVisible();

  await page.goto("/#/cases?number=6");
  await page.getByRole("dialog").getByRole("button", { name: "Resume case" }).click();
  await expect(markBox(page, 1)).toHaveAccessibleName(/: Mafia$/);
});

test("the daily is the case of its date in UTC", async ({ page }) => {
  const { answer, title } = JSON.parse(nightcap("case", "--date", "2027-01-04", "--json"));
  await page.clock.setFixedTime("2027-01-04T23:59:00Z");
  await openCase(page, "daily");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  await accuse(page, answer);
  await button(page, "Name the Mafia").click();
  await expect(button(page, "Share result")).toBeVisible();
  await button(page, "All cases").click();
  await expect(button(page, /^Daily case/)).toHaveAccessibleName(/as practice.*3 of 3 stars$/);
});

test("a daily keeps its hint through another case, and Back leads to the list", async ({
  page,
}) => {
  await page.goto("/#/cases");
  await button(page, /^Daily case/).click();
  await button(page, "Hint").click();
  await expect(note(page)).toContainText("Hint 1 of 3");
  await page.goBack();
  await button(page, /^Case 5,/).click();
  await button(page, "Menu").click();
  await button(page, /^Daily case, under way/).click();
  await expect(page.getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
});

test("a case begun early is practice, and the menu turns over at midnight", async ({ page }) => {
  await page.clock.install({ time: "2027-01-04T23:50:00Z" });
  await openCase(page, "date=2027-01-05");
  await expect(page.getByText("5 January · practice")).toBeVisible();
  await button(page, "Menu").click();
  await expect(button(page, /^Daily case · 4 January/)).toBeVisible();
  await page.clock.fastForward("15:00");
  await expect(button(page, /^Daily case, as practice · 5 January/)).toBeVisible();
});
