import { withoutWebGL } from "../support/chromium.js";
import { test as base, simulate } from "../support/index.js";
import { MidnightTable, NAMES } from "./driver.js";

/** `test` with a driver as `table`. WebGL is off unless asked for, since in software it is slow. */
export const test = base.extend({
  input: ["keyboard", { option: true }],
  webgl: [false, { option: true }],
  table: async ({ page, input, webgl }, use) => {
    if (!webgl) await withoutWebGL(page);
    await use(new MidnightTable(page, input));
  },
});

/** Stops an installed clock. It can only stop in the future, so it first leaps well ahead. */
export async function pauseClock(page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 600_000));
}

export const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

/** A simulated match, with all its secrets, and what it takes to play it again in the page. */
class Script {
  constructor({ record, events }, ai) {
    const all = (type) => events.filter((event) => event.type === type);
    this.link = { players: record.setup.players, seed: record.seed, ai };
    this.roles = all("dealt")[0].roles;
    this.role = this.roles[0];
    this.nights = all("night");
    this.votes = all("voted");
    this.speeches = all("said");
    this.winner = all("won")[0]?.side;
    this.survives = ![...this.nights, ...this.votes].some(({ died, out }) => (died ?? out) === 0);
  }

  /** For the driver: the seat that the simulated player chose on this screen. */
  choose = ({ phase, round }) =>
    NAMES[phase === "Night" ? this.nights[round - 1].picks[0] : this.votes[round - 1].votes[0]];
}

const simulated = new Map();

function scriptsFor(players, ai) {
  const flags = { players, ai, you: "random", matches: ai === "casual" ? 800 : 40, seed: 1 };
  const scripts = simulate("midnight-table", flags).map((match) => new Script(match, ai));
  return scripts.sort((one, other) => one.nights.length - other.nights.length);
}

/** The shortest simulated match that passes `wanted`, so that no test rests on a lucky seed. */
export function findMatch(wanted, { players = 8, ai = "casual" } = {}) {
  const key = `${players} ${ai}`;
  if (!simulated.has(key)) simulated.set(key, scriptsFor(players, ai));
  const found = simulated.get(key).find(wanted);
  if (!found) throw new Error(`no simulated match passes ${wanted}`);
  return found;
}
