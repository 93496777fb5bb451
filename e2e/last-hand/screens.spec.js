import {
  SCREENS,
  expect,
  expectAccessible,
  expectLayout,
  expectReadable,
  test,
} from "../support/index.js";
import { LastHand, TO_LOSE } from "./driver.js";
import { SEEDS } from "./seeds.js";
import { BOXES } from "./tour.js";

async function expectEverySize(page, mainButton, expectMore) {
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    await expectLayout(page, mainButton);
    await expectReadable(page, BOXES);
    await expectMore();
  }
  await page.setViewportSize(SCREENS.phone);
  await expectAccessible(page);
}

/** The text that spills out of its box, and whatever is pinned to a seat beyond the screen. */
function spills(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const spilling = all(
      ".lh-card-name, .lh-card-short, .lh-card-rule, .lh-vitals small, .lh-badge, .lh-talk",
    ).filter(
      (box) =>
        box.scrollWidth > box.clientWidth + 1 ||
        (box.matches(".lh-talk") && box.scrollHeight > box.clientHeight + 1),
    );
    const outside = all(".lh-plate, .lh-chip").filter((box) => {
      const { left, right } = box.getBoundingClientRect();
      return left < 0 || right > innerWidth;
    });
    return [...spilling, ...outside].map((box) => `${innerWidth}: ${box.textContent}`);
  });
}

test("four seats, a set REFLECT and a hint fit every size and are accessible", async ({ page }) => {
  const game = new LastHand(page, "keyboard");
  await game.start({
    players: 4,
    rules: "cutthroat",
    environment: "house",
    seed: SEEDS.holdsReflect,
  });
  for (const card of ["DEFENSE", "REFLECT"]) {
    await game.takeTurn([card]);
    await game.nextDecision();
  }
  await expect(game.table.locator(".lh-seat").first()).toContainText("SHIELD 20REFLECT 16");
  await page.keyboard.press("h");
  await expectAccessible(page);
  await expectEverySize(page, game.play, () => expect.poll(() => spills(page)).toEqual([]));

  await game.button("Hint").click();
  await expect(game.note).not.toContainText("Hint");
});

test("a costly move and the better one are both in view in a small phone's Review", async ({
  page,
}) => {
  const game = new LastHand(page, "keyboard");
  await game.start({ players: 4, seed: SEEDS.quickLoss[4] });
  await game.finish(TO_LOSE);
  await game.button("Review match").click();

  for (const screen of ["small phone", "small phone on its side"]) {
    await page.setViewportSize(SCREENS[screen]);
    await page
      .getByRole("button", { name: /PASS cost/ })
      .first()
      .click();
    await expect(page.locator(".lh-next")).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".is-better")).toBeInViewport();
    expect(await spills(page)).toEqual([]);
  }
});

test("at 400% zoom the table keeps its shape, and scrolls", async ({ page }) => {
  const game = new LastHand(page);
  await page.setViewportSize({ width: 341, height: 165 });
  await game.start({ players: 4, seed: SEEDS.mixedHand });
  await game.select(0);
  await expectLayout(page);
  await expectReadable(page, BOXES);
  await game.play.click();
  await expect(game.log).toContainText("YOU strikes Vega for 22");
});

test("forced colours keep bars, icons and outlines, and a drag can't refresh", async ({ page }) => {
  const game = new LastHand(page);
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  await game.start({ seed: SEEDS.mixedHand });
  const fill = (bar) => getComputedStyle(bar, "::after").backgroundColor;
  const bar = page.locator(".lh-bar").first();
  await expect(bar).not.toHaveCSS("background-color", await bar.evaluate(fill));
  expect(await bar.evaluate(fill)).toMatch(/^rgb\(/);
  await expect(game.pass).toHaveCSS("border-top-style", "solid");
  await expect(game.button("Hint").locator("img")).toHaveCSS("background-color", "rgb(8, 12, 28)");

  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
  await expect(game.cards.first()).toHaveCSS("touch-action", "pinch-zoom");
});

test("the title screen and the table keep clear of a notch", async ({ page }) => {
  const NOTCH = 47;
  const game = new LastHand(page);
  const browser = await page.context().newCDPSession(page);
  await page.setViewportSize({ width: 667, height: 375 });
  await browser.send("Emulation.setSafeAreaInsetsOverride", {
    insets: { left: NOTCH, right: NOTCH },
  });
  const expectClear = async (box) => {
    const { x, width } = await page.locator(box).boundingBox();
    expect(Math.min(x, 667 - x - width)).toBeGreaterThanOrEqual(NOTCH - 1);
  };
  await game.open({ players: 4 });
  await expectClear(".lh-setup");
  await game.button("PLAY").click();
  await game.nextDecision();
  for (const box of [".lh-board", ".lh-log"]) await expectClear(box);
  await expectReadable(page, BOXES);
});
