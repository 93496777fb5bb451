import { expect } from "../support/index.js";
import { findMatch, test } from "./fixtures.js";

test("a reload in any phase comes back to the same screen, with the notebook", async ({
  page,
  table,
}) => {
  const script = findMatch((m) => m.role === "detective" && m.survives && m.nights.length === 2);
  const snapshot = () => page.locator("main").ariaSnapshot();
  await table.start(script.link);
  await table.press(table.button("Notebook"));
  await table.press(table.button("Mark Avery trusted"));
  await table.press(table.button("Mark Blair trusted"));
  await table.press(table.button("Mark Blair suspect"));
  await table.press(table.button("Close"));
  await expect(table.seat("Avery").getByRole("img", { name: "Marked trusted" })).toBeVisible();
  await expect(table.seat("Blair").getByRole("img", { name: /^Marked/ })).toHaveAccessibleName(
    "Marked suspect",
  );

  const reload = async (screen) => {
    const before = await snapshot();
    await page.reload();
    expect(await table.look()).toEqual(screen);
    expect(await snapshot()).toBe(before);
  };
  await table.playUntil(({ round }) => round === 2, { choose: script.choose, visit: reload });
});

test("a reload while the ballots are turned over can't change the vote", async ({
  page,
  table,
}) => {
  const script = findMatch((m) => m.survives);
  await table.start({ ...script.link, pace: "fast" });
  await table.step(await table.playUntil("Voting", { choose: script.choose }), script.choose);
  await expect(page.locator(".mt-board li").first()).toBeVisible();
  await page.reload();
  const { phase, alive } = await table.look();
  const gone = [script.nights[0].died, script.votes[0].out].filter((seat) => seat !== null);
  expect([phase, alive.length]).toEqual(["Results", 8 - gone.length]);

  await table.press(table.button("Notebook"));
  const ballots = page
    .getByRole("dialog", { name: "Notebook" })
    .getByText("Day 1", { exact: true });
  await expect(ballots).toHaveCount(script.votes[0].votes.filter((vote) => vote !== null).length);
});

test("a spectator's reload comes back to the button that was on screen", async ({
  page,
  table,
}) => {
  const script = findMatch((m) => m.role === "townsperson" && m.nights[0].died === 0, {
    players: 6,
  });
  await table.start(script.link);
  await table.playUntil("Morning");
  const labels = [];
  const visit = async (screen) => {
    await page.reload();
    expect(await table.look()).toEqual(screen);
    labels.push(screen.main);
  };
  await table.playUntil("Results", { visit });
  expect(labels.slice(0, 3)).toEqual(["Continue", "Open voting", "Let AI vote"]);
});
