import { expect } from "../support/index.js";
import { NAMES } from "./driver.js";
import { findMatch, pauseClock, test } from "./fixtures.js";

async function reachDiscussion(table, wanted = () => true) {
  const script = findMatch((m) => m.nights[0].died !== 0 && wanted(m));
  await table.start(script.link);
  return { script, ...(await table.playUntil("Discussion", { choose: script.choose })) };
}

const ownLines = async (table) => (await table.lines()).filter((line) => line.startsWith("You “"));

test("an accusation takes two taps in either order, is answered, and the day's say runs out", async ({
  page,
  table,
}) => {
  const { alive } = await reachDiscussion(table, (m) => m.role === "townsperson");
  table.input = "mouse";
  const before = (await table.lines()).length;
  await table.press(table.button("Accuse"));
  await expect(table.seat("You")).toBeDisabled();
  await table.pick(alive[1]);
  await table.look();
  const [own, ...answers] = (await table.lines()).reverse().slice(before);
  expect(own).toMatch(new RegExp(`^You “.*${alive[1]}`));
  expect(answers[0]).toMatch(new RegExp(`^${alive[1]} “`));
  const [, speaker, words] = answers.at(-1).match(/^(\w+) “(.*)”$/);
  await expect(page.locator(".mt-bubble")).toHaveText(speaker + words);

  await table.pick(alive[2]);
  await table.press(table.button("Defend"));
  await expect(table.seat("You")).toContainText(`Defends ${alive[2]}`);
  await expect(table.bar).toContainText("Speak once more");
  await table.press(table.button("Ask"));
  await table.pick(alive[3]);
  await expect(table.bar).toContainText("You have had your say.");
  await expect(
    page.getByRole("group", { name: "Your voice" }).getByRole("button", { disabled: false }),
  ).toHaveCount(0);
  await table.press(table.button("Open voting"));
  await expect(table.button("Lock vote")).toBeVisible();
});

test("a claim and a false report go in the notebook", async ({ page, table }) => {
  const { alive } = await reachDiscussion(table, (m) => m.role === "mafia");
  await table.press(table.button("Claim"));
  await table.press(table.button("Detective"));
  await expect(table.seat("You").getByRole("img", { name: "Claims Detective" })).toBeVisible();

  await table.press(table.button("Report"));
  await table.pick(alive[3]);
  await table.press(table.button(`${alive[3]} is not Mafia`));
  await expect.poll(() => ownLines(table)).toHaveLength(2);
  await table.press(table.button("Notebook"));
  const row = page.getByRole("dialog", { name: "Notebook" }).getByRole("listitem").first();
  await expect(row).toContainText(`Claims Detective. ${alive[3]}: not Mafia.`);
});

test("a statement can be dropped, and a seat that is asked answers", async ({ page, table }) => {
  const { alive } = await reachDiscussion(table);
  await table.press(table.button("Report"));
  await table.pick(alive[1]);
  await page.keyboard.press("Escape");
  await table.press(table.button("Accuse"));
  await table.press(table.button("Never mind"));
  expect(await ownLines(table)).toEqual([]);

  const before = (await table.lines()).length;
  await table.press(table.button("Ask"));
  await table.pick(alive[2]);
  await table.look();
  expect((await table.lines()).reverse()[before + 1]).toMatch(new RegExp(`^${alive[2]} “`));
});

test("nobody speaks for a Detective who has found a Mafia, but the main button offers to", async ({
  table,
}) => {
  const findsMafia = (m) => m.role === "detective" && m.roles[m.nights[0].investigate] === "mafia";
  const { script, main } = await reachDiscussion(table, findsMafia);
  const found = NAMES[script.nights[0].investigate];
  expect(main).toBe(`Accuse ${found}`);
  expect(await ownLines(table)).toEqual([]);
  await table.press(table.mainButton);
  await expect(table.mainButton).toHaveText("Open voting");
  expect(await ownLines(table)).toEqual([expect.stringContaining(found)]);
});

test("Open voting cuts the table's talk short, and loses none of it", async ({ page, table }) => {
  const script = findMatch(
    (m) => m.role === "townsperson" && m.survives && m.nights.length === 1 && m.speeches.length > 1,
    { players: 6 },
  );
  await page.clock.install();
  await table.start({ ...script.link, pace: "normal" });
  await table.playUntil("Morning");
  await pauseClock(page);
  await table.press(table.button("Continue"));
  const spoken = table.log.locator(".mt-face");
  await page.clock.runFor(1000);
  await expect(spoken).toHaveCount(1);

  await table.press(table.button("Open voting"));
  // Far less time than another line would take to read.
  await page.clock.runFor(200);
  await expect(table.button("Lock vote")).toBeVisible();
  await expect(spoken).toHaveCount(script.speeches.length);
});
