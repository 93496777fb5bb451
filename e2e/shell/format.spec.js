import { readFileSync } from "node:fs";

import { AfterHours } from "../after-hours/driver.js";
import { markBox } from "../cases/driver.js";
import { LastHand } from "../last-hand/driver.js";
import { MidnightTable } from "../midnight-table/driver.js";
import { expect, test } from "../support/index.js";
import { visitWith } from "./storage.js";

const FIXTURES = new URL("../../crates/shell/model/tests/fixtures/", import.meta.url);
const read = (path) => readFileSync(new URL(path, FIXTURES), "utf8");
const fixture = (name) => [name, read(`v1/${name}.json`)];

test("what format 1 stored opens with its looks, notes and settings", async ({ page }) => {
  await visitWith(
    page,
    Object.fromEntries(["profile", "last-hand", "midnight-table"].map(fixture)),
  );
  await expect(page.locator("html")).toHaveAttribute("data-motion", "reduced");

  await page.getByRole("link", { name: "Resume · round 3: LAST HAND" }).click();
  const game = new LastHand(page);
  await game.nextDecision();
  expect(await game.hp()).toEqual([44, 55, 100, 100]);
  await expect(page.getByRole("heading", { name: /THE AURELIA CASINO/ })).toBeVisible();

  await page.goBack();
  await page.getByRole("link", { name: "Resume · round 1: Midnight Table" }).click();
  const table = new MidnightTable(page);
  expect(await table.look()).toMatchObject({ phase: "Results", main: "Next night" });
  await expect(table.rolePanel).toContainText("Finch, Gray");
  await expect(table.seat("Blair").getByRole("img", { name: "Marked trusted" })).toBeVisible();
  await expect(table.seat("Indigo").getByRole("img", { name: "Marked suspect" })).toBeVisible();
});

test("what format 2 stored opens whole", async ({ page }) => {
  await visitWith(page, JSON.parse(read("v2/storage.json")));
  await expectFormat2(page);
});

test("a backup of format 2 restores whole, from an empty first launch", async ({ page }) => {
  await page.goto("./");
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Restore a backup" }).click();
  const buffer = Buffer.from(read("v2/backup.json"));
  await (await chooser).setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("status")).toContainText("3 finished matches");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expectFormat2(page);
});

/** From the lobby, finds the four unfinished sittings, the trophy and the three finished ones. */
async function expectFormat2(page) {
  const button = (name) => page.getByRole("button", { name });
  const resume = async (name, check) => {
    await page.getByRole("link", { name }).click();
    await check();
    await page.goto("./");
  };
  await resume("The Long Night Resume · table 1 of 12", async () => {
    await expect(button(/^You, 100 HP, 20 shield/)).toBeVisible();
    await expect(button(/^Gray, 90 HP.*Shield 12/)).toBeVisible();
  });
  await resume("Resume · round 1: Midnight Table", () =>
    expect(page.getByRole("log")).toContainText("You and Avery voted for Gray"),
  );
  await resume("After Hours Resume · round 1", async () => {
    const table = new AfterHours(page);
    expect(await table.asked()).toBe("File report");
    await expect(table.actionPanel).toContainText("You forged Casey");
  });
  await resume("Cases Resume · unsolved", async () => {
    await expect(markBox(page, 1)).toHaveAccessibleName("Mark Blair: Mafia");
    await expect(markBox(page, 3)).toHaveAccessibleName("Mark Ellis: Town");
  });

  await button("Record of play").click();
  await expect(button("Clean Sweep, earned")).toBeVisible();
  for (const [match, shown] of [
    ["Won Cases ★★★ Medium", "Casey"],
    ["Won After Hours Bartender", "Casey forged Ellis"],
    ["Lost The Long Night", "Table 1: Gray and Casey"],
  ]) {
    await button(`Review: ${match}`).click();
    const review = page.getByRole("dialog", { name: /^Review/ });
    await expect(review).toContainText(shown);
    await review.getByRole("button", { name: "Close", exact: true }).click();
  }
}
