import { expect } from "../support/index.js";
import { NAMES } from "./driver.js";
import { capitalized, findMatch, test } from "./fixtures.js";

test.use({ input: "mouse" });

/** Plays `script` to the end, and holds each Morning and Results to what the rules did. */
async function expectMatch(table, script, visit) {
  const roleOf = (seat) => capitalized(script.roles[seat]);
  const obituary = (seat, how) =>
    seat === 0
      ? `You were ${how}. Your role was ${roleOf(0)}.`
      : `${NAMES[seat]} was ${how}. Their role was ${roleOf(seat)}.`;
  const phases = [];
  const check = async (screen) => {
    const { phase, round, news } = screen;
    if (phases.at(-1) !== phase) phases.push(phase);
    if (phase === "Morning") {
      const { died } = script.nights[round - 1];
      const saved = "Nobody died. The Doctor blocked the Mafia’s attack.";
      expect(news).toBe(died === null ? saved : obituary(died, "killed in the night"));
    } else if (phase === "Results") {
      const { out } = script.votes[round - 1];
      const tied = "The vote was tied. Nobody was eliminated.";
      expect(news).toBe(out === null ? tied : obituary(out, "voted out"));
    }
    await visit?.(screen);
  };
  await table.start(script.link);
  await table.playToEnd({ choose: script.choose, visit: check });

  const rounds = script.nights.flatMap((_, index) =>
    script.votes[index]
      ? ["Night", "Morning", "Discussion", "Voting", "Results"]
      : ["Night", "Morning"],
  );
  expect(phases).toEqual(["Role reveal", ...rounds, "Game over"]);
  await expect(table.ending).toHaveAccessibleName(`${capitalized(script.winner)} wins`);
  await expect(table.ending).toContainText(`Your role was ${roleOf(0)}.`);
  await expect(table.ending).toContainText(
    script.survives ? "You survived." : /watched the rest play out|and that ended the match/,
  );
}

test("a Mafia sees their ally, can't target them, and wins", async ({ table }) => {
  const script = findMatch((m) => m.role === "mafia" && m.winner === "mafia" && m.survives);
  const ally = NAMES[script.roles.lastIndexOf("mafia")];
  await expectMatch(table, script, async ({ phase, round, choices }) => {
    if (round > 1) return;
    if (phase === "Night") {
      expect(choices).toEqual(NAMES.slice(1, 8).filter((name) => name !== ally));
      await expect(table.seat(ally)).toContainText(/Seat \d+\s*Mafia ally/);
      await expect(table.rolePanel).toContainText(new RegExp(`Living ally\\s*${ally}`));
    } else if (phase === "Morning") {
      const { picks, kill } = script.nights[0];
      await expect(table.rolePanel).toContainText(
        `You picked ${NAMES[picks[0]]}. The Mafia chose ${NAMES[kill]}.`,
      );
    }
  });
  await expect(table.ending).toContainText("The Mafia equal or outnumber the remaining town.");
});

test("a Detective learns each result in the morning, and Town wins", async ({ table }) => {
  const script = findMatch((m) => m.role === "detective" && m.winner === "town" && m.survives, {
    players: 6,
  });
  await expectMatch(table, script, async ({ phase, round, alive, choices }) => {
    if (phase === "Night") expect(choices).toEqual(alive.slice(1));
    if (phase !== "Morning") return;
    const checked = script.nights[round - 1].investigate;
    const finding = script.roles[checked] === "mafia" ? "Mafia" : "not Mafia";
    await expect(table.actionPanel).toContainText(`${NAMES[checked]} is ${finding}.`);
    await expect(table.rolePanel).toContainText(`${NAMES[checked]} is ${finding}.`);
    if (alive.includes(NAMES[checked])) {
      await expect(table.seat(NAMES[checked]).locator(".mt-badges")).toContainText(
        capitalized(finding),
      );
    }
  });
  await expect(table.ending).toContainText("Every member of the Mafia has been eliminated.");
});

test("a Doctor may protect anyone, and a save names nobody in public", async ({ table }) => {
  const script = findMatch((m) => m.role === "doctor" && m.nights[0].died === null, { players: 6 });
  await expectMatch(table, script, async ({ phase, round, choices }) => {
    if (round > 1) return;
    if (phase === "Night") expect(choices).toEqual(NAMES.slice(0, 6));
    if (phase === "Morning") {
      await expect(table.rolePanel).toContainText("blocked the attack");
      expect((await table.lines()).join()).not.toMatch(new RegExp(NAMES.join("|")));
    }
  });
});

test("a Townsperson sleeps, and a tie eliminates nobody", async ({ table }) => {
  const isWanted = (m) =>
    m.role === "townsperson" && m.survives && m.votes[0].out === null && m.votes[1];
  const script = findMatch(isWanted, { players: 7 });
  const { votes } = script.votes[0];
  const badges = table.seats.getByRole("img", { name: /votes? on day 1$/ });
  await expectMatch(table, script, async ({ phase, round, main, choices, alive }) => {
    if (phase === "Night") {
      expect([main, choices]).toEqual(["Sleep", []]);
      await expect(badges).toHaveCount(0);
    } else if (phase === "Voting") {
      expect(choices).toEqual(alive.slice(1));
      await expect(table.bar).toContainText("Tap a seat to cast a vote for elimination.");
    }
    if ((round === 1 && phase === "Results") || (round === 2 && phase === "Voting")) {
      await expect(badges).toHaveCount(new Set(votes.filter((vote) => vote !== null)).size);
    }
    if (round === 1 && phase === "Results") {
      await expect(table.actionPanel.getByRole("img")).toHaveCount(alive.length);
      await expect(table.seat("You")).toContainText(`Voted ${NAMES[votes[0]]}`);
    }
  });
});

const diesFirst = (m) => m.role === "townsperson" && m.nights[0].died === 0 && m.nights.length > 1;

test("a spectator watches the match out, and can touch no seat", async ({ table }) => {
  const script = findMatch(diesFirst, { players: 6 });
  const labels = { Night: "Watch night", Voting: "Let AI vote" };
  await expectMatch(table, script, async ({ phase, alive, main, choices }) => {
    if (alive.includes("You")) return;
    expect(choices).toEqual([]);
    await expect(table.seat("You")).toContainText(/Out · Night 1\s*Townsperson/);
    if (phase in labels) {
      expect(main).toBe(labels[phase]);
      await expect(table.button("Skip to the end")).toBeEnabled();
    }
  });
});

test("Skip to the end reaches the same result, and Play again keeps the table's size", async ({
  table,
}) => {
  const script = findMatch(diesFirst, { players: 9 });
  await table.start({ ...script.link, pace: "fast" });
  await table.playUntil("Morning");
  await table.press(table.button("Skip to the end"));
  await expect(table.ending).toHaveAccessibleName(`${capitalized(script.winner)} wins`);
  const lines = await table.lines();
  expect(lines.filter((line) => line.startsWith("Ballots:"))).toHaveLength(script.votes.length);
  expect(lines[0]).toMatch(/^(Town|Mafia) wins\./);
  expect(lines.at(-1)).toMatch(/^The match begins\./);

  await table.press(table.button("Play again"));
  await expect(table.button("Reveal role")).toBeVisible();
  await expect(table.seats).toHaveCount(9);
  expect(await table.lines()).toHaveLength(1);
});

test.describe("by touch on a phone", () => {
  test.use({
    input: "touch",
    webgl: true,
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 664 },
  });

  test("Experts play as they do in the simulator", async ({ table }) => {
    const script = findMatch((m) => m.survives, { players: 10, ai: "expert" });
    await expectMatch(table, script);
    await expect(table.spoken).toHaveCount(script.speeches.length);
    await table.press(table.button("Setup menu"));
    // The level came from a link, whose choices last for that match alone.
    await expect(table.setup).toContainText("More options");
    await expect(table.setup).not.toContainText("More options Expert");
  });
});
