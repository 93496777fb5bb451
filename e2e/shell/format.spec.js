import { readFileSync } from "node:fs";

import { LastHand } from "../last-hand/driver.js";
import { MidnightTable } from "../midnight-table/driver.js";
import { expect, test } from "../support/index.js";
import { visitWith } from "./storage.js";

const FIXTURES = new URL("../../crates/shell-model/tests/fixtures/v1/", import.meta.url);
const fixture = (name) => [name, readFileSync(new URL(`${name}.json`, FIXTURES), "utf8")];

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
