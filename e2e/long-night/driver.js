import { openSaved } from "../shell/storage.js";
import { expect, simulate } from "../support/index.js";

export const button = (page, name) => page.getByRole("button", { name });
export const hand = (page) => page.getByRole("group", { name: "Your hand" }).getByRole("button");
export const rivals = (page) => page.getByRole("group", { name: "Rivals" }).getByRole("button");
export const choices = (page) => page.getByRole("group", { name: "Choices" }).getByRole("button");

/** Waits until the run wants a move, or is over. */
export const ready = (page) => expect(page.locator("main[aria-busy=false]")).toBeAttached();

/**
 * A run that the Casual pilot wins. `crowded` is the place among its moves at which it sits down
 * with three rivals.
 */
export function wonRun(edition = 2) {
  const flags = { you: "casual", matches: 60, seed: 1, edition };
  for (const { record, events } of simulate("long-night", flags)) {
    const moves = record.moves.map(({ move }) => move);
    const third = moves.findLastIndex((move) => move.endsWith(" on 3"));
    const crowded = moves.findLastIndex((move, at) => at < third && /^(sit|bet)/.test(move));
    if (events.at(-1).ending.result === "won" && crowded > 0) return { record, moves, crowded };
  }
  throw new Error("none of these runs is won after a crowded table");
}

/** A link that names no edition deals the first. */
export async function begin(page, { seed, setup }) {
  await page.goto(`/#/long-night?${new URLSearchParams({ ...setup, seed, pace: "instant" })}`);
  await button(page, "Begin the night").click();
  await ready(page);
}

/** Opens the run of `record` as it was saved after this many moves. */
export async function resume(page, record, made) {
  await openSaved(page, "long-night", { ...record, moves: record.moves.slice(0, made) });
  await ready(page);
}

/**
 * Makes `moves`, as a record writes them, by pressing what a player would. It runs in the page,
 * since each takes several presses. With `inFrames`, the page is drawn between them.
 */
export function makeMoves(page, moves, { inFrames = false } = {}) {
  return page.evaluate(
    async ([moves, inFrames]) => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const pause = () => new Promise((resolve) => setTimeout(resolve));
      const press = async (control) => {
        if (inFrames) await new Promise(requestAnimationFrame).then(pause);
        control.click();
        await pause();
      };
      // What a name may have and its id lack.
      const SLACK = /[ -]the|[’s -]/g;
      const saying = (selector, words) =>
        all(selector).find((control) =>
          (control.ariaLabel ?? control.textContent)
            .toLowerCase()
            .replace(SLACK, "")
            .startsWith(words.replace(SLACK, "")),
        );
      const select = (choice) => choice.ariaPressed === "true" || press(choice);
      const choose = async (choice) => {
        await select(choice);
        await press(choice);
      };
      const arch = (place) => all(".ln-choices > *").at(place > 0 ? place - 1 : place);
      const finish = async (picks, which = 0) => {
        for (const pick of picks) await press(pick);
        await press(all(".ln-finishes button")[which]);
      };
      const cards = (...places) => places.map((place) => all(".ln-pick")[place - 1]);
      const confirm = () => press(all(".ln-controls .button--primary")[0]);

      const deeds = {
        sit: (prize) => choose(saying(".ln-route", prize)),
        async bet(prize) {
          await select(saying(".ln-route", prize));
          await press(all(".ln-bet")[0]);
        },
        async play(slot, _on, seat) {
          await press(all(".lh-slot")[slot - 1]);
          const rival = all(".ln-seat")[seat - 1];
          if (rival && !rival.matches(".is-target")) await press(rival);
          await confirm();
        },
        async pass(...slots) {
          await press(all(".ln-pass")[0]);
          for (const slot of slots) await press(all(".lh-slot")[slot - 1]);
          await confirm();
        },
        async take(offer, _for, old) {
          await select(arch(offer));
          await press((old && saying(".ln-actions button", "replace")) || arch(offer));
          if (old) await finish(cards(old));
        },
        async charm(charm, _for, old) {
          await choose(saying(".ln-arch", charm));
          if (old) await finish([saying(".ln-pick", old)]);
        },
        async upgrade(place, upgrade) {
          await choose(arch(-3));
          await finish(cards(place), upgrade === "bigger" ? 0 : 1);
        },
        async remove(...places) {
          await choose(arch(-2));
          await finish(cards(...places));
        },
        heal: () => choose(arch(-1)),
        async choose(option, kind, pick) {
          await choose(arch(option));
          if (kind) await finish(kind === "card" ? cards(pick) : [saying(".ln-pick", pick)]);
        },
        skip: () => press(all(".ln-actions button").at(-1)),
      };
      for (const move of moves) {
        const [verb, ...words] = move.split(" ");
        await deeds[verb](...words);
        do await pause();
        while (all("main[aria-busy=true]").length > 0);
      }
    },
    [moves, inFrames],
  );
}
