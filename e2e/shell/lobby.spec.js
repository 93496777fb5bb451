import { readFileSync } from "node:fs";

import { LastHand } from "../last-hand/driver.js";
import { MidnightTable } from "../midnight-table/driver.js";
import { SCREENS, expect, expectLayout, test } from "../support/index.js";
import { stored, visitWith } from "./storage.js";

test("the lobby leads to both games, and each leads back", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Play: LAST HAND" }).click();
  await expect(new LastHand(page).button("PLAY")).toBeVisible();
  await page.getByRole("link", { name: "Lobby" }).click();
  await page.getByRole("link", { name: "Play: Midnight Table" }).click();
  await expect(new MidnightTable(page).setup).toBeVisible();
  await page.getByRole("link", { name: "Lobby" }).click();
  await expect(page.getByRole("heading", { name: "Nightcap" })).toBeVisible();
});

test("a knock begins the story, and the lobby then says how far it has come", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText("New here?")).toBeVisible();
  await page.getByRole("link", { name: "Knock" }).click();
  await page.getByRole("button", { name: /^Skip/ }).click();
  await page.goto("./");
  await expect(page.getByText("New here?")).toBeHidden();
  await page.getByRole("link", { name: "Resume · chapter 1" }).click();
  await expect(page.getByRole("button", { name: /Detective/ })).toBeVisible();
});

test("a phone folds the dailies into one row that opens", async ({ page }) => {
  await page.setViewportSize(SCREENS["small phone"]);
  await page.goto("./");
  const dailies = page.getByRole("region", { name: "Today" }).getByRole("link");
  const summary = page.getByRole("button", { name: "4 dailies to play" });
  await expect(summary).toHaveAttribute("aria-expanded", "false");
  await expect(dailies).toHaveCount(0);
  await summary.click();
  await expect(dailies).toHaveCount(4);
  await expectLayout(page);
});

test("rain falls on the door unless motion is reduced", async ({ page }) => {
  const animations = () =>
    page.locator(".knock").evaluate((knock) => knock.getAnimations({ subtree: true }).length);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("./");
  await expect.poll(animations).toBe(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animations).toBe(0);
});

test("an unknown address shows the lobby", async ({ page }) => {
  await page.goto("./#/poker?players=%");
  await expect(page.getByRole("link", { name: "Play: LAST HAND" })).toBeVisible();
});

test("a bad link parameter is named as text, and its default is used", async ({ page }) => {
  await page.goto("./#/midnight-table?players=<img src=x>&role=doctor");
  await expect(page.getByRole("alert")).toContainText("players can’t be “<img src=x>”");
  await expect(page.getByRole("radio", { name: /^8/ })).toBeChecked();
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the daily table is one deal for a UTC date, in any time zone", async ({
  browser,
  faults,
}) => {
  const seedAt = async (time, timezoneId) => {
    const context = await browser.newContext({ timezoneId });
    faults.watch(context);
    const page = await context.newPage();
    await page.clock.setSystemTime(time);
    await page.goto("./");
    await page.getByRole("link", { name: "Daily table: LAST HAND" }).click();
    const game = new LastHand(page);
    await game.press(game.button("PLAY"));
    await game.nextDecision();
    const { record } = await stored(page, `last-hand/daily/${time.slice(0, 10)}`);
    await context.close();
    return record.seed;
  };
  const morning = await seedAt("2027-03-04T00:10:00Z", "America/Los_Angeles");
  expect(await seedAt("2027-03-04T23:40:00Z", "Asia/Tokyo")).toBe(morning);
  expect(await seedAt("2027-03-05T00:10:00Z", "Asia/Tokyo")).not.toBe(morning);
});

test("the daily seed deals only the daily table, which leaves the setup as it was", async ({
  page,
}) => {
  const game = new LastHand(page);
  await page.clock.setSystemTime("2027-03-04T12:00:00Z");
  await game.open({ daily: "" });
  await page.getByRole("radio", { name: /^3/ }).check();
  await game.press(game.button("PLAY"));
  await game.nextDecision();
  const changed = await stored(page, "last-hand");

  await game.press(game.button("MENU"));
  await page.getByText("More options").click();
  await page.getByRole("radio", { name: /^Expert/ }).check();
  await game.press(game.button("Daily table"));
  await game.nextDecision();
  const daily = await stored(page, "last-hand/daily/2027-03-04");
  expect((await stored(page, "last-hand")).id).toBe(changed.id);
  expect([changed.daily, daily.daily, daily.record.setup.players]).toEqual([false, true, 2]);
  expect(changed.record.seed).not.toBe(daily.record.seed);
  expect(daily.record.opponents).toBe("casual");

  await page.goto("./");
  await page.getByRole("link", { name: "Daily table: LAST HAND Under way" }).click();
  await game.press(game.button("PLAY"));
  await game.nextDecision();
  expect((await stored(page, "last-hand/daily/2027-03-04")).id).toBe(daily.id);
  const remembered = (await stored(page, "preferences")).choices["last-hand"];
  expect(remembered).toMatchObject({ players: "3", ai: "expert" });
});

test("Midnight Table's door leads to its own deck while After Hours is unfinished", async ({
  page,
}) => {
  const fixture = new URL(
    "../../crates/shell/model/tests/fixtures/v2/storage.json",
    import.meta.url,
  );
  await visitWith(page, {
    "after-hours": JSON.parse(readFileSync(fixture, "utf8"))["after-hours"],
  });
  await page.getByRole("link", { name: "Play: Midnight Table" }).click();
  await expect(page.getByRole("dialog", { name: "Midnight Table", exact: true })).toBeVisible();
});

test("the record of play shows every trophy without fetching any mode", async ({ page }) => {
  const fetched = [];
  await page.goto("./");
  page.on("request", (request) => fetched.push(request.url()));
  await page.getByRole("button", { name: "Record of play" }).click();
  await expect(page.locator(".trophy img").first()).toBeVisible();
  await expect(page.locator(".trophy:not(:has(img))")).toHaveCount(0);
  expect(
    fetched.filter((url) => /hand|night[_.]|midnight|hours|cases|mafia|cards/.test(url)),
  ).toEqual([]);
});
