import { SCREENS, expect, expectLayout } from "../support/index.js";
import { findMatch, test } from "./fixtures.js";

const PHONES = Object.values(SCREENS).filter(({ width, height }) => Math.min(width, height) < 400);

/** Resizes the screen in mid-match to each size. */
async function expectFitsEverywhere(table, mainButton, sizes = Object.values(SCREENS)) {
  for (const size of sizes) {
    await table.page.setViewportSize(size);
    await expectLayout(table.page, mainButton);
  }
}

/** The pairs of seats and tools that overlap, and any that are out of view. */
function crowding(page) {
  return page.evaluate(() => {
    const boxes = [...document.querySelectorAll("button.mt-seat, .mt-tools > *")].map((element) => {
      // A tool is round, and its rim is clear.
      const inset = element.matches(".mt-tool") ? 8 : 0;
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const name = element.ariaLabel ?? element.querySelector("b").textContent;
      return {
        name,
        left: left + inset,
        top: top + inset,
        right: right - inset,
        bottom: bottom - inset,
      };
    });
    const overlap = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isOut = (box) =>
      box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    return boxes.flatMap((box, index) => [
      ...boxes
        .slice(0, index)
        .filter((other) => overlap(box, other))
        .map((other) => `${box.name} on ${other.name}`),
      ...(isOut(box) ? [`${box.name} out of view`] : []),
    ]);
  });
}

test("every phase of a match at ten seats fits every screen", async ({ table }) => {
  const script = findMatch((m) => m.role === "mafia" && m.survives, { players: 10 });
  await table.open(script.link);
  await expectFitsEverywhere(table, table.button("Start match"));
  await table.press(table.button("Start match"));

  const visit = async ({ round, mustReveal, isOver }) => {
    const main = mustReveal ? table.button("Reveal role") : table.mainButton;
    if (round === 1 && !isOver) await expectFitsEverywhere(table, main);
  };
  await table.playUntil("Results", { choose: script.choose, visit });
  await table.press(table.button("Notebook"));
  await expectFitsEverywhere(table, table.button("Close"));
  await table.press(table.button("Close"));
  await table.playToEnd({ choose: script.choose });
  await expectFitsEverywhere(table, table.button("Play again"));
});

test("a Detective's longer buttons fit a phone", async ({ table }) => {
  const findsMafia = (m) => m.role === "detective" && m.roles[m.nights[0].investigate] === "mafia";
  const script = findMatch((m) => findsMafia(m) && m.nights[0].died !== 0, { players: 10 });
  await table.start(script.link);
  const { alive } = await table.playUntil("Discussion", { choose: script.choose });
  await expectFitsEverywhere(table, table.button("Open voting"), PHONES);
  await table.press(table.button("Claim"));
  await expectFitsEverywhere(table, table.button("Townsperson"), PHONES);
  await table.press(table.button("Never mind"));
  await table.press(table.button("Report"));
  await table.pick(alive.at(-1));
  await expectFitsEverywhere(table, table.button(`${alive.at(-1)} is not Mafia`), PHONES);
});

for (const players of [6, 7, 8, 9, 10]) {
  test(`${players} seats and the tools stand clear of each other on a phone`, async ({
    page,
    table,
  }) => {
    await table.start({ players });
    for (const size of PHONES) {
      await page.setViewportSize(size);
      await expect.poll(() => crowding(page), `at ${size.width}x${size.height}`).toEqual([]);
    }
  });
}

for (const ai of ["casual", "expert"]) {
  test(`today's ${ai} talk stays in view through Voting`, async ({ page, table }) => {
    const script = findMatch((m) => m.nights[0].died !== 0, { players: 10, ai });
    await table.start(script.link);
    await table.playUntil("Voting", { choose: script.choose });
    const said = table.log.locator(".mt-entry:has(.mt-face)");
    const count = await said.count();
    expect(count).toBeGreaterThan(1);
    for (const size of Object.values(SCREENS)) {
      await page.setViewportSize(size);
      const lines = page.locator(".mt-digest:visible li");
      const shown = (await lines.count()) > 0 ? lines : said;
      await expect(shown).toHaveCount(count);
      await expect(shown.last(), `at ${size.width}x${size.height}`).toBeInViewport({ ratio: 0.95 });
    }
  });
}
