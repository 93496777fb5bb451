import { SCREENS, expect, test } from "../support/index.js";
import { freeze, runUntil, startFrozen } from "./clock.js";
import { LastHand, TO_LOSE } from "./driver.js";
import { SEEDS } from "./seeds.js";

test.use({ viewport: SCREENS.phone });

const ownMoves = async (game) => (await game.lines()).filter((line) => line.startsWith("YOU"));

/** Presses everything that makes a move, whether or not it looks usable. */
async function tryEverything(game) {
  for (const control of [game.cards.first(), game.pass]) {
    const { x, y, width, height } = await control.boundingBox();
    await game.page.mouse.dblclick(x + width / 2, y + height / 2);
  }
  for (const key of ["h", "2", "Enter", "p"]) await game.page.keyboard.press(key);
}

test("a double click or a held key makes one move", async ({ page }) => {
  const game = new LastHand(page);
  await game.open({ seed: SEEDS.mixedHand });
  await game.button("PLAY").dblclick();
  await game.nextDecision();
  await expect(game.play).toBeHidden();

  await game.cards.first().click({ clickCount: 4 });
  await game.nextDecision();
  await game.pass.dblclick();
  await game.nextDecision();
  await game.pass.focus();
  for (let repeats = 0; repeats < 4; repeats++) {
    await page.keyboard.down("Enter");
    await game.nextDecision();
  }
  expect(await ownMoves(game)).toEqual(["YOU strikes Vega for 22", "YOU pass", "YOU pass"]);
});

test("a new double click plays its card, however soon after the last move", async ({ page }) => {
  const game = new LastHand(page);
  await startFrozen(game, { seed: SEEDS.mixedHand, pace: "instant" });
  for (const slot of [0, 2]) {
    await game.playCard(slot);
    await page.clock.runFor(300);
  }
  expect(await ownMoves(game)).toEqual([
    "YOU strikes Vega for 22",
    expect.stringMatching(/^YOU steal 12/),
  ]);
});

test("the player can't act during an animation or a rival's turn", async ({ page }) => {
  const game = new LastHand(page, "keyboard");
  await startFrozen(game, { seed: SEEDS.mixedHand });
  await game.playCard(0);
  await page.clock.runFor(300);
  await tryEverything(game);
  await runUntil(game.log, "Vega considers");
  await expect(game.pass).toBeDisabled();
  await tryEverything(game);

  await page.clock.resume();
  await game.nextDecision();
  expect(await ownMoves(game)).toEqual(["YOU strikes Vega for 22"]);
  await expect(game.play).toBeHidden();
});

test("an eliminated player can only watch, and skipping gives the same match", async ({ page }) => {
  const game = new LastHand(page, "keyboard");
  const table = { players: 3, seed: SEEDS.quickLoss[3] };
  await game.start(table);
  await game.finish(TO_LOSE);
  const watched = await game.lines();

  await page.goto("about:blank");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.start({ ...table, pace: "fast" });
  expect(await game.playOn(TO_LOSE)).toBe("out");
  await expect(game.skip).toBeFocused();
  await game.pass.focus();
  await tryEverything(game);
  await game.press(game.skip);
  await expect(game.result).toBeVisible();
  expect(await game.lines()).toEqual(watched);
});

test("a rival's pending move dies with the match that MENU leaves", async ({ page }) => {
  const game = new LastHand(page, "keyboard");
  await startFrozen(game, { seed: SEEDS.mixedHand });
  await game.takeTurn(TO_LOSE);
  await runUntil(game.log, "Vega considers");
  for (const name of ["MENU", "PLAY", "Start anew"]) await game.press(game.button(name));

  await page.clock.runFor(5000);
  await expect(game.turn).toHaveText("YOUR TURN");
  expect(await game.lines()).toEqual(["The cards are dealt"]);
  expect(await game.hp()).toEqual([100, 100]);
});

test("a face-down TRAP and REFLECT look, sound and last the same", async ({ page }) => {
  await page.addInitScript(() => {
    const { copyToChannel } = AudioBuffer.prototype;
    window.heard = [];
    AudioBuffer.prototype.copyToChannel = function (samples, channel) {
      window.heard.push([samples.length, samples.reduce((sum, it) => sum + Math.abs(it))]);
      return copyToChannel.call(this, samples, channel);
    };
  });
  const game = new LastHand(page, "keyboard");
  const perceive = () =>
    page.evaluate(() => ({
      heard: window.heard.splice(0),
      shown: [...document.querySelectorAll(".lh-badges, .lh-seats, .lh-log")].map((part) =>
        part.outerHTML.replace(/<!--.*?-->/g, ""),
      ),
    }));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install();

  const timelines = [];
  for (const [seed, reveal] of [
    [SEEDS.vegaSets.trap, "Vega springs a trap on YOU"],
    [SEEDS.vegaSets.reflect, "Vega reflects"],
  ]) {
    await game.open({ seed, rules: "cutthroat", pace: "normal" });
    await game.press(game.button("PLAY"));
    if (timelines.length > 0) await game.press(game.button("Start anew"));
    await game.nextDecision();
    await freeze(page);
    await perceive();
    await game.takeTurn(TO_LOSE);
    const timeline = [];
    for (let step = 0; step < 12; step++) {
      await page.clock.runFor(260);
      timeline.push(await perceive());
    }
    timelines.push(timeline);

    await page.clock.resume();
    await game.nextDecision();
    await game.takeTurn(["ATTACK"]);
    await expect(game.log).toContainText(reveal);
  }
  expect(timelines[0].flatMap(({ heard }) => heard)).not.toEqual([]);
  expect(JSON.stringify(timelines[0])).toContain("sets a card face down");
  expect(JSON.stringify(timelines[0])).not.toMatch(/trap|reflect/i);
  expect(timelines[1]).toEqual(timelines[0]);
});
