import { expect } from "../support/index.js";
import { NAMES } from "./driver.js";
import { findMatch, test } from "./fixtures.js";

test("a whole match by digits, Enter and Escape, with the focus never lost", async ({
  page,
  table,
}) => {
  const script = findMatch((m) => m.role === "doctor" && m.survives && m.nights.length > 1, {
    players: 10,
  });
  const announcer = page.locator(".announcer");
  await table.open(script.link);
  await page.keyboard.press("Enter");
  await expect(table.button("Reveal role")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(announcer).toContainText("Your role is Doctor.");

  for (let screen = await table.look(); !screen.isOver; screen = await table.look()) {
    await expectTurn(table, screen, script);
    await page.keyboard.press("Enter");
  }
  await expect(table.button("Play again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(table.button("Reveal role")).toBeFocused();
});

/** Holds the focus and the announcements to the screen, and picks a seat where one is wanted. */
async function expectTurn(table, screen, script) {
  const announcer = table.page.locator(".announcer");
  await expect(table.mainButton).toBeFocused();
  await expect(announcer).toContainText(await table.bar.locator(".mt-instruction").textContent());
  if (["Morning", "Results"].includes(screen.phase))
    await expect(announcer).toContainText(screen.news);
  if (["Night", "Voting"].includes(screen.phase)) {
    await table.pick(screen.choices.at(-1));
    await expect(table.seat(screen.choices.at(-1))).toHaveAttribute("aria-pressed", "true");
    await table.page.keyboard.press("Escape");
    await expect(table.mainButton).toBeDisabled();
    await table.pick(script.choose(screen));
  }
}

test("Enter on a seat picks it, Clear drops it, and a second Enter confirms", async ({ table }) => {
  await table.start({ role: "detective" });
  await table.playUntil("Night");
  await table.press(table.seat(NAMES[2]));
  await table.press(table.button("Clear target"));
  await expect(table.button("Confirm action")).toBeDisabled();
  await table.press(table.seat(NAMES[3]));
  await expect(table.actionPanel).toContainText("Investigate Casey?");
  await table.press(table.seat(NAMES[3]));
  expect((await table.look()).phase).toBe("Morning");
  await expect(table.button("Continue")).toBeFocused();
});

test("with reduced motion nothing moves: things only fade", async ({ page, table }) => {
  const moving = () =>
    page.evaluate(() =>
      document
        .getAnimations()
        .flatMap((animation) => animation.effect.getKeyframes().flatMap(Object.keys))
        .filter((property) => ["transform", "translate", "scale", "rotate"].includes(property)),
    );
  // Animations that never finish are still there to be counted, however slow the machine.
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await table.start({ pace: "normal" });
  await table.press(table.button("Reveal role"));
  expect(await moving()).not.toEqual([]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await table.press(table.button("Hide role"));
  await expect.poll(moving).toEqual([]);
});
