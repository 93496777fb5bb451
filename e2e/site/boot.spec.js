import { SCREENS, expect, expectAccessible, expectLayout, test } from "../support/index.js";
import { lobbyDoor } from "./published.js";

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("paragraph")).toHaveText(/needs JavaScript and WebAssembly/);
    await expect(page.getByRole("paragraph")).toBeInViewport();
  });
});

test("without WebAssembly the page says what it needs", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("status")).toHaveText(/needs WebAssembly/);
  await expectAccessible(page);
});

test("a failed download is explained, and can be tried again", async ({ page, faults }) => {
  faults.allow(/503/);
  await page.setViewportSize(SCREENS["small phone on its side"]);
  await page.route("**/web.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto("./");
  await expect(page.getByRole("status")).toHaveText(/could not be loaded/);

  const retry = page.getByRole("button", { name: "Try again" });
  await expectLayout(page, retry);
  await retry.click();
  await expect(lobbyDoor(page, "LAST HAND")).toBeVisible();
});

test("an address that is not the site's leads to the lobby", async ({ page, faults }) => {
  faults.allow(/404/);
  await page.goto("./no/such/page");
  await expect(lobbyDoor(page, "LAST HAND")).toBeVisible();
});
