// The modes, in the shape of `games.js`, as far as the `script` and `memory` reports need it.

import { AfterHours } from "../../after-hours/driver.js";
import { accuse, ending } from "../../cases/driver.js";
import { makeMoves, ready } from "../../long-night/driver.js";
import { nightcap, simulate } from "../../support/binary.js";
import { open } from "./games.js";

const REPORTS = ["script", "memory"];
const CASE = { grade: "fiendish", seed: "7" };

const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Goes by way of the lobby to a link, without loading the page again. */
async function follow(page, link) {
  await page.evaluate(() => (location.hash = "#/"));
  await button(page, "Record of play").waitFor();
  await page.evaluate((link) => (location.hash = `#/${link}&pace=instant`), link);
}

const afterHours = {
  title: "After Hours",
  reports: REPORTS,
  seats: { fewest: 6, most: 10 },
  open: (page, parameters) =>
    open(page, "midnight-table", { deck: "after-hours", ...parameters }, "Start match"),
  async finish(page) {
    await button(page, "Reveal role").click();
    await new AfterHours(page).playUntil("over");
  },
  playAgain: (page) => button(page, "Play again").click(),
};

/** One short run over and over: the one that random play makes. */
function longNight() {
  const [{ record }] = simulate("long-night", { you: "random", matches: 1, seed: 1 });
  const link = { ...record.setup, seed: record.seed };
  return {
    title: "The Long Night",
    reports: REPORTS,
    seats: {},
    open: (page, { pace }) => open(page, "long-night", { ...link, pace }, "Begin the night"),
    async finish(page) {
      await ready(page);
      const moves = record.moves.map(({ move }) => move);
      await makeMoves(page, moves, { inFrames: true });
      await button(page, "Download run").waitFor();
    },
    async playAgain(page) {
      await follow(page, `long-night?${new URLSearchParams(link)}`);
      await button(page, "Begin the night").click();
    },
  };
}

/** A case has no setup screen, so it starts from the lobby, and making it is measured too. */
function cases() {
  const { answer } = JSON.parse(
    nightcap("case", "--grade", CASE.grade, "--seed", CASE.seed, "--json"),
  );
  const start = (page) => follow(page, `cases?${new URLSearchParams(CASE)}`);
  return {
    title: "Cases",
    reports: REPORTS,
    seats: {},
    async open(page) {
      await page.goto("./#/cases?number=1");
      await button(page, "Name the Mafia").waitFor();
      await page.goto("./#/");
      return () => start(page);
    },
    async finish(page) {
      await accuse(page, answer);
      await button(page, "Name the Mafia").click();
      await ending(page).waitFor();
    },
    playAgain: start,
  };
}

export const modes = () => [afterHours, longNight(), cases()];
