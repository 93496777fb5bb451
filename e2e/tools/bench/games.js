// What the benchmarks need of each game, in one shape.

import { LastHand, TO_LOSE } from "../../last-hand/driver.js";
import { MidnightTable } from "../../midnight-table/driver.js";

/** `?bench` makes the page time its bots. */
export async function open(page, id, parameters, startButton) {
  await page.goto(`./?bench#/${id}?${new URLSearchParams({ seed: 1, ...parameters })}`);
  const start = page.getByRole("button", { name: startButton, exact: true });
  await start.waitFor();
  return () => start.click();
}

const REPORTS = ["script", "drawing", "bots", "memory"];

export const GAMES = [
  {
    title: "LAST HAND",
    reports: REPORTS,
    seats: { fewest: 2, most: 4 },
    bots: { unit: "decision", goal: 5 },
    /** Opens the setup screen, and returns what starts the match. */
    open: (page, parameters) => open(page, "last-hand", parameters, "PLAY"),
    waitForPlayer: (page) => new LastHand(page).nextDecision(),
    takeTurn: (page) => new LastHand(page).takeTurn(),
    finish: (page) => new LastHand(page).finish(),
    finishSoon: (page) => new LastHand(page, "keyboard").finish(TO_LOSE),
    playAgain: (page) => new LastHand(page).button("PLAY AGAIN").click(),
  },
  {
    title: "Midnight Table",
    reports: REPORTS,
    seats: { fewest: 6, most: 10 },
    bots: { unit: "phase, whole table", goal: 16, byPhase: true },
    open: (page, parameters) => open(page, "midnight-table", parameters, "Start match"),
    waitForPlayer: (page) => new MidnightTable(page).playUntil("Voting"),
    takeTurn: async (page) => {
      const game = new MidnightTable(page);
      await game.step(await game.look());
    },
    /** `visit` is called whenever the match waits for the player, which it does in every phase. */
    finish: (page, visit) => new MidnightTable(page).playToEnd({ visit }),
    finishSoon: (page) => new MidnightTable(page, "keyboard").playToEnd(),
    playAgain: (page) => new MidnightTable(page).button("Play again").click(),
  },
];
