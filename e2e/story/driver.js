import { openSaved } from "../shell/storage.js";
import { expect, simulate } from "../support/index.js";

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

export const words = (page) => page.locator(".dialogue__words");

export async function knock(page, seed = 7) {
  await page.goto(`/#/story?seed=${seed}&pace=instant`);
  await button(page, "Knock").click();
  await expect(words(page)).toBeVisible();
}

/** Skips the first scene, and waits at its table. */
export async function sitDown(page) {
  await button(page, "Skip").click();
  await button(page, /Doctor/).click();
  await button(page, "Go on").click();
}

/** Reads on, a line at a time, until `goal` shows. */
export async function readUntil(page, goal) {
  while (!(await goal.isVisible())) {
    const line = await words(page).textContent();
    await page.keyboard.press("Enter");
    await expect(words(page)).not.toHaveText(line);
  }
}

/** The record of a whole night by an Expert, and how many of its moves lead to each place. */
export function recordedNight() {
  const [{ record }] = simulate("story", { you: "expert", matches: 1, seed: 1 });
  const moves = record.moves.map(({ move }) => move);
  const landings = [...moves.keys()].filter(
    (at) => moves[at] === "go on" && moves[at - 1] === "skip",
  );
  const landingBefore = (chapter) => landings[chapter - 2];
  return {
    record,
    landingBefore,
    sceneAfter: (chapter) => moves.lastIndexOf("go on", landingBefore(chapter + 1) - 1) + 1,
    end: moves.length,
  };
}

/** Opens the night of `record` as it was saved after this many moves. */
export async function resume(page, record, made, screen = "main.morrow") {
  await openSaved(page, "story", { ...record, moves: record.moves.slice(0, made) });
  await page.locator(screen).waitFor();
}

/**
 * Plays on to the front page, carelessly, by pressing what a player would. It runs in the page,
 * since a night takes hundreds of presses. With `inFrames`, the page is drawn between them. Returns
 * the chapters that it saw open.
 */
export function playToTheEnd(page, { inFrames = false } = {}) {
  return page.evaluate(async (inFrames) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const open = (selector) => all(selector).filter((it) => it.ariaDisabled !== "true");
    const saying = (text) => open("button").find((it) => it.textContent.trim() === text);
    const press = async (control) => {
      control?.click();
      if (inFrames) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve, control ? 0 : 20));
    };

    let guesses = 0;
    /** Names one seat or two, and others each time. */
    const guess = async () => {
      const marks = all(".cs-mark");
      const first = guesses % marks.length;
      const second = (first + Math.floor(guesses++ / marks.length)) % marks.length;
      for (const [seat, mark] of marks.entries()) {
        const isNamed = seat === first || seat === second;
        while (mark.ariaDisabled !== "true" && /: guilty$/i.test(mark.ariaLabel) !== isNamed)
          await press(mark);
      }
      await press(open(".cs-actions .button--primary")[0]);
    };
    const choose = () =>
      all(".morrow--scene").length > 0
        ? (open(".scene__actions button:not(.button--primary)").at(-1) ?? saying("Skip"))
        : (saying("Go on") ??
          saying("Take your seat") ??
          saying("Reveal role") ??
          saying("Open voting") ??
          open(".mt-answers > :first-child, .ln-controls .button--primary")[0] ??
          open("button.mt-seat[aria-pressed=false]:not(.you, .out), .lh-slot").at(-1));

    const chapters = new Set();
    while (all(".front-page").length === 0) {
      all(".morrow--scene h1").forEach((title) => chapters.add(title.textContent));
      if (all(".cs-mark").length > 0 && !saying("Go on")) await guess();
      else await press(choose());
    }
    return [...chapters];
  }, inFrames);
}
