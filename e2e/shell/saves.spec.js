import { readFileSync } from "node:fs";

import { LastHand, TO_LOSE } from "../last-hand/driver.js";
import { expect, expectAccessible, test } from "../support/index.js";
import { downloadFrom, endings, stored, visitWith } from "./storage.js";

async function afterOneTurn(page) {
  const game = new LastHand(page);
  await game.start({ seed: 3 });
  await game.takeTurn();
  await game.nextDecision();
  return game;
}

test("MENU keeps the match, the lobby shows it, and starting over asks first", async ({ page }) => {
  const game = await afterOneTurn(page);
  const [lines, { id }] = [await game.lines(), await stored(page, "last-hand")];
  await game.press(game.button("MENU"));
  await game.press(game.button("PLAY"));
  const question = page.getByRole("dialog", { name: "Start a new match?" });
  await expectAccessible(page);
  await question.getByRole("button", { name: "Close" }).click();

  await page.getByRole("link", { name: "Lobby" }).click();
  await page.getByRole("link", { name: "Resume · round 2: LAST HAND" }).click();
  await game.nextDecision();
  expect(await game.lines()).toEqual(lines);

  await game.press(game.button("MENU"));
  await game.press(game.button("PLAY"));
  await question.getByRole("button", { name: "Start anew" }).click();
  await game.nextDecision();
  const fresh = await stored(page, "last-hand");
  expect(fresh.id).not.toBe(id);
  expect(fresh.record.moves).toEqual([]);
});

for (const [kind, text, cause] of [
  ["damaged", '{"version":1,"record":{"form', "cut off"],
  ["newer", '{"version":99,"anything":true}', "newer Nightcap"],
]) {
  test(`a ${kind} save is set aside for download, and the game starts`, async ({ page }) => {
    await visitWith(page, { "last-hand": text });
    await expect(page.getByRole("alert")).toContainText(cause);
    await afterOneTurn(page);

    await page.goto("./");
    const shelf = page.getByRole("region", { name: "Set aside" });
    const file = await downloadFrom(page, shelf.getByRole("button", { name: "Download" }));
    expect(readFileSync(file, "utf8")).toBe(text);
    await shelf.getByRole("button", { name: "Discard" }).click();
    await expect(shelf).toHaveCount(0);
  });
}

for (const [kind, breakStorage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${kind} the game plays, and says once that it can't save`, async ({
    page,
  }) => {
    await page.addInitScript(breakStorage);
    const game = new LastHand(page);
    await game.start({ seed: 3 });
    await expect(page.getByRole("alert")).toContainText("can’t save");
    await game.press(game.button("Dismiss"));
    expect(await game.finish(TO_LOSE)).toBe("TABLE LOST");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("two tabs on one match neither corrupt it nor count it twice", async ({ page, context }) => {
  const first = await afterOneTurn(page);
  const second = new LastHand(await context.newPage());
  await second.page.goto("./#/last-hand");
  await second.nextDecision();
  await second.takeTurn();
  await second.nextDecision();

  await page.bringToFront();
  await first.press(first.button("Catch up here"));
  await first.nextDecision();
  expect(await first.lines()).toEqual(await second.lines());
  await first.finish(TO_LOSE);

  await second.page.bringToFront();
  await second.press(second.button("Catch up here"));
  await expect(second.button("PLAY")).toBeVisible();
  expect(await endings(page)).toEqual(["lost"]);
});

test("a panic shows a notice, and Reload comes back to the match", async ({ page, faults }) => {
  faults.allow(/panicked|unreachable/);
  const game = await afterOneTurn(page);
  const lines = await game.lines();
  await page.evaluate(() => {
    const { showModal } = HTMLDialogElement.prototype;
    HTMLDialogElement.prototype.showModal = () => {
      HTMLDialogElement.prototype.showModal = showModal;
      throw new Error("refused");
    };
  });
  await page.getByRole("button", { name: "Settings" }).click();

  const notice = page.getByRole("dialog", { name: "Something went wrong" });
  await expect(notice).toBeVisible();
  await page.keyboard.press("Escape");
  const reloaded = page.waitForEvent("load");
  await notice.getByRole("button", { name: "Reload" }).click();
  await reloaded;
  await game.nextDecision();
  expect(await game.lines()).toEqual(lines);
});
