import { expect } from "../support/index.js";
import { NAMES } from "./driver.js";
import { findMatch, pauseClock, test } from "./fixtures.js";

const lives = (role) => (m) => m.role === role && m.survives && m.nights.length > 1;

/** All of the page but the room, which is told only the light and measures itself a frame later. */
function markup(page) {
  return page.evaluate(() =>
    document.body.innerHTML.replace(document.querySelector(".mt-scene").outerHTML, ""),
  );
}

test("a double click makes one move, and never reaches the next phase's button", async ({
  table,
}) => {
  const script = findMatch(lives("townsperson"));
  await table.start(script.link);
  await table.button("Reveal role").dblclick();
  await expect(table.button("Hide role")).toBeVisible();
  for (const next of ["Night", "Morning", "Discussion", "Voting", "Results", "Night"]) {
    const screen = await table.look();
    if (screen.phase === "Voting") await table.seat(script.choose(screen)).dblclick();
    await table.mainButton.dblclick({ delay: 40 });
    expect((await table.look()).phase).toBe(next);
  }
});

test("a held key makes one move", async ({ page, table }) => {
  await table.start(findMatch(lives("townsperson")).link);
  await table.playUntil("Night");
  for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect((await table.look()).phase).toBe("Morning");
});

test("nothing can be done while the night passes or the votes are counted", async ({
  page,
  table,
}) => {
  const script = findMatch(lives("detective"));
  await page.clock.install();
  await table.start({ ...script.link, pace: "fast" });
  for (const [phase, next] of [
    ["Night", "Morning"],
    ["Voting", "Results"],
  ]) {
    const screen = await table.playUntil(phase, { choose: script.choose });
    await pauseClock(page);
    await table.step(screen, script.choose);
    await page.clock.runFor(50);
    await expect(table.seats.and(page.getByRole("button", { disabled: false }))).toHaveCount(0);
    await expect(table.actionPanel.getByRole("button", { disabled: false })).toHaveCount(0);
    for (const key of ["2", "3", "Enter"]) await page.keyboard.press(key);
    await expect(table.bar).toContainText(phase);
    await page.clock.resume();
    expect((await table.look()).phase).toBe(next);
  }
  await expect(table.seat("You")).toContainText(`Voted ${NAMES[script.votes[0].votes[0]]}`);
});

test("a night that was under way doesn't land in the next match", async ({ page, table }) => {
  await page.clock.install();
  await table.start({ role: "townsperson", pace: "normal" });
  const night = await table.playUntil("Night");
  await pauseClock(page);
  await table.step(night);
  await table.press(table.button("Menu"));
  // The setup dialog opens in the next frame.
  await page.clock.runFor(20);
  for (const name of ["Start match", "Start anew"]) await table.press(table.button(name));
  await page.clock.runFor(20_000);
  await page.clock.resume();
  expect(await table.look()).toMatchObject({ phase: "Role reveal", alive: NAMES.slice(0, 8) });
  expect(await table.lines()).toHaveLength(1);
});

test("the page is the same whatever the secrets are", async ({ page, table }) => {
  // One visit keeps each picture's address, so a picture that differed would show.
  const restart = async ({ link }) => {
    await table.open(link);
    await table.press(table.button("Start match"));
    if (pages.length > 0) await table.press(table.button("Start anew"));
    await table.look();
  };
  const pages = [];
  for (const role of ["mafia", "detective", "townsperson"]) {
    await restart(findMatch((m) => m.role === role));
    pages.push(await markup(page));
  }
  expect(pages.slice(1), "before the role is revealed").toEqual([pages[0], pages[0]]);

  const sameNight = (m) =>
    m.role === "townsperson" && m.nights[0].died === 3 && m.roles[3] === "townsperson";
  const one = findMatch(sameNight);
  const other = findMatch(
    (m) =>
      sameNight(m) &&
      m.roles.every((role, seat) => role === "townsperson" || role !== one.roles[seat]),
  );
  const mornings = [];
  for (const script of [one, other]) {
    await restart(script);
    await table.playUntil("Morning");
    mornings.push(await markup(page));
  }
  expect(mornings[1], "with every other role in another seat").toBe(mornings[0]);
});

test("a night takes as long with a save as with a death", async ({ page, table }) => {
  await page.clock.install();
  const lengths = [];
  for (const isSave of [true, false]) {
    const script = findMatch(
      (m) => m.role === "townsperson" && (m.nights[0].died === null) === isSave,
    );
    await table.open({ ...script.link, pace: "fast" });
    await table.press(table.button("Start match"));
    if (!isSave) await table.press(table.button("Start anew"));
    const night = await table.playUntil("Night");
    await pauseClock(page);
    await table.step(night);
    let length = 0;
    for (; !(await table.bar.textContent()).includes("Morning"); length += 100)
      await page.clock.runFor(100);
    lengths.push(length);
    await page.clock.resume();
  }
  expect(lengths[0]).toBeGreaterThan(0);
  expect(lengths[1]).toBe(lengths[0]);
});
