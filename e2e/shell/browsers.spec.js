// What real browsers do to a page: translate it, inject scripts, interrupt it and refuse it things.

import { LastHand, TO_LOSE } from "../last-hand/driver.js";
import { MidnightTable } from "../midnight-table/driver.js";
import { SCREENS, expect, expectLayout, test } from "../support/index.js";

/** Swaps every text node for `<font>` elements, now and as they come, and "translates" to ‹text›. */
function translate(page) {
  return page.evaluate(() => {
    const sweep = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest("font, svg")) continue;
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).append(`‹${text.data}›`);
        text.before(font);
        text.remove();
      }
    };
    sweep();
    setInterval(sweep, 20);
  });
}

/** Expects the translated `page` to say what an untranslated reload of it says, where `part` is. */
async function expectTrue(page, part, ready) {
  await expect(part.first()).toContainText("‹");
  const read = async () => (await part.allTextContents()).join("|").replace(/[‹›]/g, "");
  const translated = await read();
  await page.reload();
  await ready();
  await expect.poll(read).toBe(translated);
}

test("LAST HAND stays true, and translated, under a translator", async ({ page }) => {
  const game = new LastHand(page);
  await game.start({ seed: 3 });
  await translate(page);
  for (let turn = 0; turn < 3; turn++) {
    await game.takeTurn();
    await game.nextDecision();
  }
  await expect(game.board.last()).not.toContainText("100");
  await expectTrue(page, game.board.or(game.cards).or(game.log), () => game.nextDecision());
});

test("Midnight Table stays true, and translated, under a translator", async ({ page }) => {
  const game = new MidnightTable(page);
  const press = (name) => page.getByRole("button", { name: `‹${name}›` }).click();
  await game.start({ seed: 7, role: "townsperson" });
  await translate(page);
  for (const name of ["Reveal role", "Begin night", "Sleep"]) await press(name);
  await expect(game.bar).toContainText("‹Morning");
  await expectTrue(page, game.bar.or(game.seats).or(game.log), () => game.look());
});

test("an error in a script that the browser injects stops nothing", async ({ page, faults }) => {
  faults.allow(/__firefox__/);
  const game = new LastHand(page);
  await game.start({ seed: 3 });
  await page.evaluate(() => {
    const error = new TypeError("window.__firefox__ is undefined");
    error.stack = `global code@${location.href}:1:19`;
    dispatchEvent(new ErrorEvent("error", { error, filename: location.href }));
  });
  await game.takeTurn();
  expect(await game.nextDecision()).toBe("turn");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("shortcuts work on AZERTY and Russian keyboards", async ({ page }) => {
  const game = new LastHand(page);
  const press = (key, code) => page.locator("body").dispatchEvent("keydown", { key, code });
  await game.start({ seed: 3 });
  await press("é", "Digit2");
  await expect(game.cards.nth(1)).toHaveAttribute("aria-pressed", "true");
  await press("з", "KeyP");
  await expect(game.log).toContainText("considers");
});

test("an audio context that stays interrupted is replaced", async ({ page }) => {
  await page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
      get state() {
        return this === window.contexts[0] ? "interrupted" : super.state;
      }
    };
  });
  await page.goto("./");
  await page.getByRole("button", { name: "Settings" }).click();
  await expect(async () => {
    await page.getByRole("radio", { name: "Full" }).click();
    expect(await page.evaluate(() => window.contexts.at(-1).state)).toBe("running");
  }).toPass();
});

test("without a clipboard, a link goes to the share sheet or is shown", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.setViewportSize(SCREENS["small phone"]);
  const game = new LastHand(page);
  await game.start({ seed: 3 });
  await game.finish(TO_LOSE);
  await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await game.press(game.button("Challenge a friend"));
  await game.press(game.button("Copy link"));
  await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/#\/last-hand\?.*seed=3$/);

  await page.evaluate(() => (navigator.share = undefined));
  await page.keyboard.press("Escape");
  await game.press(game.button("Review match"));
  const review = page.getByRole("dialog", { name: /^Review/ });
  await review.getByRole("button", { name: "Copy link" }).click();
  await expect(review.getByRole("textbox")).toHaveValue(/#\/last-hand\?.*seed=3$/);
  await expectLayout(page, game.button("Close"));
});

test("Safari is asked to keep saves, and its player told once that it may not", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => !(window.wasAsked = true);
  });
  const game = new LastHand(page);
  await game.start({ seed: 3 });
  await expect(page.getByRole("alert")).toContainText("after seven days without a visit");
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);

  await game.open({ seed: 4 });
  await game.press(game.button("PLAY"));
  await game.press(game.button("Start anew"));
  await game.nextDecision();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
