import {
  SCREENS,
  expect,
  expectAccessible,
  expectLayout,
  expectReadable,
  simulate,
  test,
} from "../support/index.js";
import { MidnightTable, NAMES } from "./driver.js";

const capitalized = (word) => word[0].toUpperCase() + word.slice(1);
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

/** A ten-seat match in which a Townsperson player sees two votes, and the engine's account of it. */
function eventfulMatch() {
  const match = simulate("midnight-table", { players: 10, ai: "expert", matches: 30, seed: 1 })
    .map((match) => ({ ...match, roles: match.events[0].roles }))
    .find(
      ({ roles, events }) => roles[0] === "townsperson" && ofType(events, "voted")[1]?.votes[0],
    );
  expect(match, "a suitable match").toBeDefined();
  return match;
}

/** Opens a record from the record of play. */
async function open(page, record) {
  await page.goto("./");
  await page.getByRole("button", { name: "Record of play" }).click();
  const buffer = Buffer.from(JSON.stringify(record));
  await page
    .getByLabel("Open a match")
    .setInputFiles({ name: "match.json", mimeType: "application/json", buffer });
  return new Review(page);
}

class Review {
  constructor(page) {
    this.dialog = page.getByRole("dialog", { name: "Review · Midnight Table" });
    this.status = this.dialog.locator(".mtr-stepper").getByRole("status");
    this.headline = this.dialog.getByRole("heading", { level: 3 });
    this.previous = this.dialog.getByRole("button", { name: "Previous step" });
    this.next = this.dialog.getByRole("button", { name: "Next step" });
  }

  async jumpTo(title) {
    const stop = this.dialog.getByRole("button", { name: title, exact: true });
    const stops = this.dialog.getByRole("group", { name: "Steps" }).getByRole("button");
    await this.status.waitFor();
    if (!(await stop.isVisible())) await this.dialog.press("Home");
    while (!(await stop.isVisible())) await stops.last().click();
    await stop.click();
    await expect(this.status).toContainText(title);
  }

  /** The grid's cells as `grid[row][column]`, by the names in their headers. */
  grid() {
    return this.dialog.getByRole("table").evaluate((table) => {
      const [head, ...rows] = [...table.rows].map((row) => [...row.cells]);
      const name = (header) => header.querySelector(".name").textContent;
      const cells = (row) => row.map((cell, index) => [name(head[index + 1]), cell.textContent]);
      return Object.fromEntries(
        rows.map(([header, ...row]) => [name(header), Object.fromEntries(cells(row))]),
      );
    });
  }
}

test("every role, night action and ballot is shown as it happened", async ({ page }) => {
  const { record, events, roles } = eventfulMatch();
  const review = await open(page, record);
  const label = (seat) => `${NAMES[seat]} ${capitalized(roles[seat])}`;
  await expect(review.dialog.locator(".mtr-chair")).toHaveText(roles.map((_, seat) => label(seat)));

  const verbs = { mafia: "targeted", doctor: "protected", detective: "investigated" };
  for (const [index, { kill, died, picks }] of ofType(events, "night").entries()) {
    await review.jumpTo(`Night ${index + 1}`);
    const fate = died === null ? "saved" : "killed";
    await expect(review.headline).toHaveText(new RegExp(`^${NAMES[kill]} \\w+ ${fate}`));
    const deeds = Object.entries(verbs).flatMap(([role, verb]) =>
      [...picks.entries()]
        .filter(([seat, pick]) => pick !== null && roles[seat] === role)
        .map(([seat, pick]) => new RegExp(`^${label(seat)}${verb}${label(pick)}`)),
    );
    await expect(review.dialog.locator(".mtr-deed")).toHaveText(deeds);
  }

  for (const { day, votes } of ofType(events, "voted")) {
    await review.jumpTo(`Day ${day} vote`);
    const grid = await review.grid();
    const ticked = (row = {}) => Object.keys(row).filter((name) => row[name] === "Voted");
    expect(NAMES.map((name) => ticked(grid[name]))).toEqual(
      votes.map((target) => (target === null ? [] : [NAMES[target]])),
    );
  }

  await review.jumpTo("The outcome");
  await expect(review.headline).toHaveText(`${capitalized(events.at(-1).side)} wins.`);
});

for (const [claim, stamps] of [
  ["doctor", ["Lie You were a Townsperson."]],
  ["townsperson", []],
]) {
  test(`a Townsperson who claims ${claim} is stamped only if that is a lie`, async ({ page }) => {
    const { record } = eventfulMatch();
    const untilPlayerSpeaks = record.moves.slice(
      0,
      record.moves.findIndex(({ seat }) => seat === 0),
    );
    const moves = [...untilPlayerSpeaks, { seat: 0, move: `claim ${claim}` }];
    const review = await open(page, { ...record, moves });
    await review.jumpTo("Day 1 talk");
    const line = review.dialog.locator(".mtr-quote").last();
    await expect(line).toContainText("You Townsperson");
    await expect(line.locator(".truth")).toHaveText(stamps);
    await expectAccessible(page);
  });
}

test("suspicions show how far they moved since the day before", async ({ page }) => {
  const review = await open(page, eventfulMatch().record);
  await review.jumpTo("Day 1 suspicions");
  const before = await review.grid();
  await review.jumpTo("Day 2 suspicions");
  const shifts = Object.entries(await review.grid())
    .flatMap(([seat, row]) =>
      Object.entries(row).map(([suspect, cell]) => ({ seat, suspect, cell })),
    )
    .filter(({ cell }) => cell.includes(" "));
  expect(shifts.length).toBeGreaterThan(0);
  for (const { seat, suspect, cell } of shifts) {
    const [now, shift] = cell.replace("−", "-").split(" ").map(Number);
    expect(now - shift).toBe(Number(before[seat][suspect]));
  }
});

test("a match just played steps forward and back, by button and by key", async ({ page }) => {
  const table = new MidnightTable(page, "keyboard");
  await table.start({ players: 6, seed: 1, role: "doctor" });
  await table.playToEnd();
  await table.press(table.button("Review match"));
  const review = new Review(page);
  await expect(review.status).toContainText("The deal");
  await expect(review.dialog).toContainText("You were the Doctor.");
  await expect(review.previous).toBeDisabled();

  await review.next.click();
  await expect(review.status).toContainText("Night 1");
  await page.keyboard.press("ArrowRight");
  await expect(review.status).toContainText("Step 3 of");
  await page.keyboard.press("ArrowLeft");
  await review.previous.click();
  await expect(review.status).toContainText("The deal");
  await page.keyboard.press("End");
  await expect(review.next).toBeDisabled();
  await expect(review.previous).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(table.ending).toBeVisible();
});

test("an unfinished match says so", async ({ page }) => {
  const review = await open(page, { ...eventfulMatch().record, moves: [] });
  await review.next.click();
  await expect(review.headline).toHaveText("The match is unfinished.");
});

for (const screen of ["small phone", "laptop"]) {
  test(`every kind of step fits a ${screen}, and is accessible`, async ({ page }) => {
    await page.setViewportSize(SCREENS[screen]);
    const review = await open(page, eventfulMatch().record);
    const steps = [
      "The deal",
      "Night 1",
      "Day 1 talk",
      "Day 1 suspicions",
      "Day 1 vote",
      "The outcome",
    ];
    for (const title of steps) {
      await expect(review.status).toContainText(title);
      await expectLayout(page, review.next);
      await expectReadable(page);
      await expectAccessible(page);
      await page.keyboard.press(title === "Day 1 vote" ? "End" : "ArrowRight");
    }
  });
}

/** Six seats. Every night the Doctor is attacked and saved, and every day's vote is a six-way tie. */
function stalemate(rounds) {
  const [{ record, events }] = simulate("midnight-table", { players: 6, matches: 1, seed: 1 });
  const { roles } = events[0];
  const seats = [...roles.keys()];
  const round = (_, index) => [
    ...seats
      .filter((seat) => roles[seat] !== "townsperson")
      .map((seat) => ({ seat, move: `target ${roles.indexOf("doctor")}` })),
    ...seats
      .map((seat) => (seat + index + 2) % 6)
      .filter((seat) => seat !== 0)
      .concat(0)
      .map((seat) => ({ seat, move: "done" })),
    ...seats.map((seat) => ({ seat, move: `vote ${(seat + 1) % 6}` })),
  ];
  return { ...record, moves: Array.from({ length: rounds }, round).flat() };
}

test("after sixty rounds the stepper still takes one row", async ({ page }) => {
  const review = await open(page, stalemate(60));
  await expect(review.status).toContainText("Step 1 of 182");
  await page.keyboard.press("End");
  await review.jumpTo("Day 60 vote");
  expect((await review.dialog.locator(".mtr-stepper").boundingBox()).height).toBeLessThan(80);
  await expect(review.headline).toBeInViewport();
});
