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

test("a browser that is too old is told which ones will do, and may try anyway", async ({
  page,
}) => {
  await page.addInitScript(() => (CSS.supports = (feature) => !feature.includes(":has")));
  await page.goto("./");
  await expect(page.getByRole("status")).toHaveText(/Safari 16.5, Chrome 120, Firefox 121/);
  await page.getByRole("button", { name: "Play anyway" }).click();
  await expect(page.getByRole("button", { name: "Settings" })).toBeVisible();
});

test("a failed download is explained, and can be tried again", async ({ page, faults }) => {
  faults.allow(/503/);
  await page.setViewportSize(SCREENS["small phone on its side"]);
  await page.route("**/site.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto("./");
  await expect(page.getByRole("status")).toHaveText(/could not be loaded/);

  const retry = page.getByRole("button", { name: "Try again" });
  await expectLayout(page, retry);
  await retry.click();
  await expect(page.getByRole("button", { name: "Settings" })).toBeVisible();
});

test("if the boot script itself is lost, the page says so in time", async ({ page }) => {
  await page.route("**/boot.js", (route) => route.abort("aborted"), { times: 1 });
  await page.goto("./");
  const advice = page.getByText("Nightcap has not started");
  const isShownAt = (ms) =>
    advice.evaluate((it, ms) => {
      it.getAnimations().forEach((animation) => (animation.currentTime = ms));
      return getComputedStyle(it).visibility === "visible";
    }, ms);
  expect([await isShownAt(3000), await isShownAt(9000)]).toEqual([false, true]);
  await expect(advice).toBeInViewport();
  await page.reload();
  await expect(page.getByRole("button", { name: "Settings" })).toBeVisible();
});

test("an address that is not the site's leads to the lobby", async ({ page, faults }) => {
  faults.allow(/404/);
  await page.goto("./no/such/page");
  await expect(lobbyDoor(page, "LAST HAND")).toBeVisible();
});
