import {
  SCREENS,
  expect,
  expectAccessible,
  expectLayout,
  expectReadable,
  test,
} from "../support/index.js";
import { begin, button, choices, hand, makeMoves, resume, wonRun } from "./driver.js";

const SIZES = [SCREENS["small phone on its side"], SCREENS.laptop, SCREENS["small phone"]];
const APART =
  ".ln-dossier, .ln-streak, .ln-readout, .ln-you, .lh-slot, main .button, .tip, .ln-choices > *";

async function expectClear(page, mainButton) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expectLayout(page, mainButton);
    await expectReadable(page, { apart: APART });
  }
  await expectAccessible(page);
}

test("every screen is clear on small phones, with three rivals", async ({ page }) => {
  const { record, moves, crowded } = wonRun();
  const bright = page.locator("main .button--primary");
  await page.goto("/#/long-night");
  await expectClear(page, button(page, "Begin the night"));

  await resume(page, record, crowded);
  await expectClear(page, bright);

  await makeMoves(page, moves.slice(crowded, crowded + 3));
  await hand(page).first().click();
  await expectClear(page, bright);

  const won = moves.findIndex((move, index) => index > crowded && /^(take|skip)/.test(move));
  await resume(page, record, won);
  await choices(page).first().click();
  await expectClear(page, bright);

  // The bar is left just before a host's table.
  await resume(page, record, moves.findIndex((move) => /^(sit|bet) host/.test(move)) - 1);
  await choices(page).and(page.locator("[aria-disabled=false]")).first().click();
  await expectClear(page, bright);

  await button(page, "Menu").click();
  await button(page, "Give up").click();
  await button(page, "Give up the run").click();
  await expectClear(page, button(page, "Another night"));
});

test("at 400% zoom the cards keep their size, and the page scrolls", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await begin(page, { seed: 7 });
  await makeMoves(page, ["sit favour"]);
  expect((await hand(page).first().boundingBox()).width).toBeGreaterThan(55);
  await expectLayout(page);
  await expectReadable(page, { apart: APART });
});
