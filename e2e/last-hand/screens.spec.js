import { SCREENS, expect, expectAccessible, expectLayout, test } from "../support/index.js";
import { LastHand, TO_LOSE } from "./driver.js";
import { SEEDS } from "./seeds.js";

async function expectEverySize(page, mainButton, expectMore) {
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    await expectLayout(page, mainButton);
    await expectMore?.();
  }
  await page.setViewportSize(SCREENS.phone);
  await expectAccessible(page);
}

/** The text that spills out of its box, and the name plates and panels that overlap. */
function clashes(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const spilling = all(".lh-card-short, .lh-card-rule, .lh-vitals small, .lh-badge").filter(
      (box) => box.scrollWidth > box.clientWidth + 1,
    );
    const boxes = all(".lh-plate, .lh-board, .lh-log, .lh-badge, .lh-slot");
    const overlap = (one, other) => {
      const [a, b] = [one, other].map((box) => box.getBoundingClientRect());
      return (
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1
      );
    };
    const overlapping = boxes.filter((one) =>
      boxes.some((other) => one !== other && overlap(one, other)),
    );
    return [...spilling, ...overlapping].map((box) => `${innerWidth}: ${box.textContent}`);
  });
}

test("the title screen fits every size and is accessible, with More options open", async ({
  page,
}) => {
  const game = new LastHand(page);
  await game.open();
  await page.getByText("More options").click();
  await expectEverySize(page, game.button("PLAY"));
});

test("four seats, five cards and a hint fit every size and are accessible", async ({ page }) => {
  const game = new LastHand(page, "keyboard");
  await game.start({ players: 4, rules: "cutthroat", environment: "house", seed: SEEDS.mixedHand });
  await page.keyboard.press("h");
  await game.select(0);
  await expectAccessible(page);
  await expectEverySize(page, game.play, () => expect.poll(() => clashes(page)).toEqual([]));

  await game.button("How to play").click();
  await expectLayout(page, game.button("Close"));
  await expectAccessible(page);
});

test("the final modal and the review fit every size and are accessible", async ({ page }) => {
  const game = new LastHand(page, "keyboard");
  await game.start({ players: 4, seed: SEEDS.quickLoss[4] });
  await game.finish(TO_LOSE);
  await expectEverySize(page, game.button("PLAY AGAIN"));

  await game.button("Review match").click();
  await expectEverySize(page, game.button("Next"));
});
