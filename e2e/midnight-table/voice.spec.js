import { expect } from "../support/index.js";
import { NAMES } from "./driver.js";
import { findMatch, pauseClock, test } from "./fixtures.js";

async function reachDiscussion(table, wanted = () => true) {
  const script = findMatch((m) => m.nights[0].died !== 0 && wanted(m));
  await table.start(script.link);
  return { script, ...(await table.playUntil("Discussion", { choose: script.choose })) };
}

const ownLines = async (table) => (await table.lines()).filter((line) => line.startsWith("You “"));

test("an accusation is shown, confirmed and answered, and the day's say runs out", async ({
  page,
  table,
}) => {
  const { alive } = await reachDiscussion(table, (m) => m.role === "townsperson");
  table.input = "mouse";
  const before = (await table.lines()).length;
  await table.press(table.button("Accuse"));
  await expect(table.seat("You")).toBeDisabled();
  await table.pick(alive[1]);
  const sentence = await table.sentence.textContent();
  await expect(page.locator(".mt-bubble q")).toHaveText(sentence);
  expect(await ownLines(table)).toEqual([]);
  await table.press(table.button("Say it"));
  await table.look();
  const [own, ...answers] = (await table.lines()).reverse().slice(before);
  expect(own).toBe(`You “${sentence}”`);
  expect(answers[0]).toMatch(new RegExp(`^${alive[1]} “`));
  await expect(page.locator(".mt-bubble q")).toHaveText(answers.at(-1).match(/“(.*)”$/)[1]);
  await expect(table.seat("You")).toContainText(`Suspects ${alive[1]}`);
  await expect(page.getByRole("region", { name: "The room" })).toContainText(/(with|against) you/);

  await table.say("Defend", alive[2]);
  await expect(table.bar).toContainText("Speak once more");
  await table.say("Ask", alive[3]);
  await expect(table.bar).toContainText("You have had your say.");
  await expect(
    page.getByRole("group", { name: "Your voice" }).getByRole("button", { disabled: false }),
  ).toHaveCount(0);

  const logged = await table.spoken.locator("p").allTextContents();
  await table.press(table.button("Read in order"));
  await expect(page.getByRole("dialog", { name: "The argument" }).locator("q")).toHaveText(
    logged.reverse().map((line) => line.match(/“(.*)”$/)[1]),
  );
});

test("a claim and a false report go in the notebook", async ({ page, table }) => {
  const { alive } = await reachDiscussion(table, (m) => m.role === "mafia");
  await table.say("Claim");
  await expect(table.seat("You").getByRole("img", { name: "Claims Detective" })).toBeVisible();

  await table.press(table.button("More"));
  await table.press(page.getByRole("button", { name: /^Report/ }));
  await table.pick(alive[3]);
  await page.getByRole("radio", { name: /not Mafia/i }).press("Space");
  await expect(table.actionPanel).toContainText("This is a bluff.");
  await page.keyboard.press("Enter");
  await expect.poll(() => ownLines(table)).toHaveLength(2);
  await table.press(table.button("Notebook"));
  const row = page.getByRole("dialog", { name: "Notebook" }).getByRole("listitem").first();
  await expect(row).toContainText(`Claims Detective. ${alive[3]}: not Mafia.`);
});

test("a statement can be dropped at any point, and the focus stays", async ({ page, table }) => {
  const { alive, main } = await reachDiscussion(table);
  await table.press(table.button("Ask"));
  await table.pick(alive[1]);
  await expect(table.button("Say it")).toBeFocused();
  await page.keyboard.press("Escape");
  await table.press(table.button("Accuse"));
  await table.press(table.button("Never mind"));
  await expect(table.button(main)).toBeFocused();
  expect(await ownLines(table)).toEqual([]);
});

test("nobody speaks for a Detective who has found a Mafia, but the main button offers to", async ({
  table,
}) => {
  const findsMafia = (m) => m.role === "detective" && m.roles[m.nights[0].investigate] === "mafia";
  const { script, main } = await reachDiscussion(table, findsMafia);
  const found = NAMES[script.nights[0].investigate];
  expect(main).toBe(`Come forward and name ${found}`);
  await table.press(table.mainButton);
  await expect(table.actionPanel).toContainText("This gives your role away");
  expect(await ownLines(table)).toEqual([]);
  await table.press(table.button("Say it"));
  await expect(table.mainButton).toHaveText("Open voting");
  expect(await ownLines(table)).toEqual([expect.stringContaining(found)]);
});

test("the Mafia whisper, and hiding the role hides it all", async ({ page, table }) => {
  await table.start({ role: "mafia", seed: 1 });
  const { choices } = await table.playUntil("Night");
  await table.say("Propose", choices[0]);
  const whispers = page.getByRole("group", { name: "Whispers" });
  await expect(whispers).toContainText(new RegExp(`You “[^”]*${choices[0]}`));
  await expect(table.button("Confirm action")).toBeEnabled();
  expect((await table.lines()).join()).not.toContain("“");

  await table.press(table.button("Hide role"));
  await expect(whispers).toBeHidden();
  await expect(page.locator("main")).not.toContainText(/ally|Hunting|Whisper|Eliminate|’s pick/);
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
  const { spoken } = table;
  await page.clock.runFor(1000);
  await expect(spoken).toHaveCount(1);

  await table.press(table.button("Open voting"));
  // Far less time than another line would take to read.
  await page.clock.runFor(200);
  await expect(table.button("Lock vote")).toBeVisible();
  await expect(spoken).toHaveCount(script.speeches.length);
});

test("a tap on the table skips the count and the unmasking", async ({ page, table }) => {
  const script = findMatch((m) => m.survives && m.roles[m.votes[0]?.out] === "mafia");
  await page.clock.install();
  await table.start({ ...script.link, pace: "fast" });
  const voting = await table.playUntil("Voting", { choose: script.choose });
  await pauseClock(page);
  await table.step(voting, script.choose);
  await page.clock.runFor(200);
  await page.locator(".mt-board").click();
  await page.clock.runFor(50);
  const unmasking = page.locator(".rushed .mt-unmasking");
  await expect(unmasking).toContainText(`${NAMES[script.votes[0].out]} was Mafia`);
  await expect(unmasking).toContainText("Last words");
});
