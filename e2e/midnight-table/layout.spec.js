import { SCREENS, expect, expectLayout, expectReadable } from "../support/index.js";
import { findMatch, test } from "./fixtures.js";
import { ON_THE_TABLE } from "./tour.js";

const PHONES = Object.values(SCREENS).filter(({ width, height }) => Math.min(width, height) < 400);

/** Resizes the screen in mid-match to each phone. */
async function expectFitsPhones(table, mainButton) {
  for (const size of PHONES) {
    await table.page.setViewportSize(size);
    await expectLayout(table.page, mainButton);
    await expectReadable(table.page, { apart: ON_THE_TABLE });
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

for (const size of [
  { width: 390, height: 844 },
  { width: 1440, height: 900 },
]) {
  test(`at ${size.width}x${size.height} the talk, the fan and Hide role are in view`, async ({
    page,
    table,
  }) => {
    const script = findMatch((m) => m.role === "mafia" && m.survives);
    await page.setViewportSize(size);
    await table.start(script.link);
    const visit = async ({ phase, mustReveal }) => {
      await expect(page.locator(".mt-centre .mt-fan > img")).toBeInViewport({ ratio: 1 });
      if (!mustReveal) await expect(table.button("Hide role")).toBeInViewport({ ratio: 1 });
      if (["Discussion", "Voting"].includes(phase)) {
        await expect(table.log.locator(".mt-entry").nth(2)).toBeInViewport({ ratio: 0.95 });
      }
    };
    await table.playUntil("Results", { choose: script.choose, visit });
  });
}

test("a Detective's longer buttons fit a phone", async ({ table }) => {
  const findsMafia = (m) => m.role === "detective" && m.roles[m.nights[0].investigate] === "mafia";
  const script = findMatch((m) => findsMafia(m) && m.nights[0].died !== 0, { players: 10 });
  await table.start(script.link);
  const { alive } = await table.playUntil("Discussion", { choose: script.choose });
  await expectFitsPhones(table, table.button("Open voting"));
  await table.press(table.button("Claim"));
  await expectFitsPhones(table, table.button("Say it"));
  await table.press(table.button("Never mind"));
  await table.press(table.button("Accuse"));
  await table.pick(alive.at(-1));
  await expectFitsPhones(table, table.button("Say it"));
});

test("at 400% zoom the seats keep their size, and the page scrolls", async ({ page, table }) => {
  await table.start({ players: 10 });
  await page.setViewportSize({ width: 341, height: 165 });
  await expectLayout(page);
  await expectReadable(page, { apart: ON_THE_TABLE });
});

test("with forced colours, buttons and the picked seat keep an outline", async ({
  page,
  table,
}) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  await table.start({ role: "doctor" });
  await table.playUntil("Night");
  await table.pick("Avery");
  await expect(table.mainButton).toHaveCSS("border-top-width", "1px");
  await expect(table.button("Menu")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(table.button("Menu")).toHaveCSS("border-top-style", "solid");
  await expect(table.seat("Avery").locator(".mt-skin")).toHaveCSS("border-top-width", "4px");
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
    const speakers = new Set(await table.spoken.locator("b").allTextContents());
    expect(speakers.size).toBeGreaterThan(1);
    const lines = page.locator(".mt-digest li");
    expect(new Set(await lines.locator("b").allTextContents())).toEqual(speakers);
    for (const size of Object.values(SCREENS)) {
      await page.setViewportSize(size);
      await expect(lines.last(), `at ${size.width}x${size.height}`).toBeInViewport({ ratio: 0.95 });
    }
  });
}
