import { expect, expectAccessible, test } from "../support/index.js";
import { AfterHours } from "./driver.js";

const ROLES = /Godfather|Forger|Fixer|Mafia ally|pos(e|ing) as|Your cover/;

test("a match by keyboard comes back the same from a reload in each phase, and ends in a review", async ({
  page,
}) => {
  const table = new AfterHours(page, "keyboard");
  await table.deal({ players: 6, role: "detective", seed: 4 });
  const reloaded = new Set();
  await table.playUntil("over", async (label) => {
    if (reloaded.has(label)) return;
    reloaded.add(label);
    const before = await page.getByRole("main").innerText();
    await page.reload();
    expect(await table.asked()).toBe(label);
    await expect(table.log).toContainText("The doors are locked.");
    expect(before).toContain(await table.log.innerText());
  });
  expect([...reloaded]).toEqual(
    expect.arrayContaining([
      "Begin night",
      "Confirm action",
      "Open voting",
      "Lock vote",
      "Next night",
      "Continue",
    ]),
  );
  expect(reloaded).not.toContain("File report");
  await table.use(table.button("Review match"));
  await expect(page.getByRole("group", { name: "The match, day by day" })).toContainText(
    /Godfather.*Night 1/s,
  );
  await expectAccessible(page);
});

test("a Mafia player whispers, composes a lie, is warned of a bad one, and can hide it all", async ({
  page,
}) => {
  const table = new AfterHours(page);
  await table.start({ players: 8, role: "forger", seed: 3 });
  await expect(page.getByRole("main")).not.toContainText(ROLES);
  await table.button("Reveal role").click();
  await expect(table.rolePanel).toContainText(
    /Your cover\s*Bartender.*Godfather, posing as Townsperson/s,
  );

  await table.playUntil("Confirm action");
  const whispers = page.getByRole("group", { name: "Whispers" });
  await expect(whispers).toContainText("I’m the Godfather");
  await table.button("Tell Avery").click();
  await table.actionPanel.getByRole("radio", { name: "Back me" }).check();
  await table.button("Whisper").click();
  await expect(whispers).toContainText("I’ll stand by your story");
  await table.button("Hide role").click();
  await expect(page.getByRole("main")).not.toContainText(/Godfather|your story|Tell Avery/);
  await table.button("Look at my card").click();

  await table.playUntil("Claim Bartender");
  await table.actionPanel.getByRole("radio", { name: "Lookout" }).check();
  await expect(table.actionPanel).toContainText("Avery will claim it too");
  await table.button("Claim Lookout").click();
  await table.playUntil("File report");
  await table.seat("Casey").click();
  await table.seat("Drew").click();
  await expect(table.actionPanel).toContainText("Only Drew visited Casey.");
  await expect(table.actionPanel.locator(".mt-warning")).toBeVisible();
  await expectAccessible(page);

  await table.button("Hide role").click();
  await expect(page.getByRole("main")).not.toContainText(ROLES);
  await expect(table.mainButton).toHaveText("Look at my card");
});

test("a report lights its seats, a reason is said aloud, and the notebook tries a team", async ({
  page,
}) => {
  const table = new AfterHours(page);
  await table.deal({ players: 6, role: "detective", seed: 4 });
  await table.playUntil("Open voting");
  await table.seat("You").click();
  await expect(page.locator(".mt-seat[data-highlight=named]")).toHaveText([/^Ellis/]);

  await table.seat("Ellis").click();
  await table.button("Ask").click();
  await table.button("Say it").click();
  await expect(table.log).toContainText(
    /You “(Why do you lean that way|Whom do you suspect), Ellis\?”/,
  );

  await table.asked();
  await table.button("Notebook").click();
  const notebook = page.getByRole("dialog", { name: "Notebook" });
  for (const name of [/^Avery/, /^Blair/])
    await notebook.getByRole("rowheader").getByRole("button", { name }).click();
  await expect(notebook.getByRole("status")).toContainText(
    /The Mafia (could|can’t) be Avery and Blair\./,
  );
  await expectAccessible(page);
  await page.reload();
  await table.button("Notebook").click();
  await expect(notebook.getByRole("status")).toContainText("Avery and Blair");
});

test("an argument is made by keyboard from two lit facts, and a wrong name costs nothing", async ({
  page,
}) => {
  const table = new AfterHours(page, "keyboard");
  await table.deal({ players: 10, role: "doctor", seed: 2 });
  await table.playUntil("Open voting");
  await table.argue();
  await expect(table.felt).toContainText("It follows");
  await expectAccessible(page);

  await page.keyboard.press("1");
  await expect(table.felt).toContainText("Doesn’t follow");
  await expect(table.mainButton).toBeDisabled();
  await page.keyboard.press("1");
  const words = await table.sentence.textContent();
  await table.use(table.button("Say it"));
  await expect(table.log).toContainText(words);
  await expect(table.felt).toContainText(/Your argument.*came round/);
});

test("Enter on the seat just picked confirms it, as in the standard deck", async ({ page }) => {
  const table = new AfterHours(page);
  await table.deal({ players: 6, role: "detective", seed: 4 });
  for (const label of ["Confirm action", "Lock vote"]) {
    await table.playUntil(label);
    await table.seat("Ellis").click();
    await page.keyboard.press("Enter");
    await expect(table.log).toContainText(
      label === "Lock vote" ? "voted for Ellis" : "A quiet night",
    );
  }
});

test("an own deck is refused with its reason, or estimated, kept and dealt", async ({ page }) => {
  const table = new AfterHours(page);
  await table.open({ players: 6, seed: 1 });
  await table.openMoreOptions();
  await table.button("Your own deck").click();
  const editor = page.getByRole("dialog", { name: "Your own deck" });
  const card = (name) => editor.getByRole("button", { name });
  await card(/^Godfather/).click();
  await expect(editor.getByRole("status")).toContainText(/Town wins about \d+%/);
  await card(/^Forger/).click();
  await expect(editor.getByRole("status")).toContainText("it has no Mafia");
  await expect(table.button("Use this deck")).toBeDisabled();
  await card(/^Fixer/).click();
  await table.button("Use this deck").click();

  const radio = (name) => table.setup.getByRole("radio", { name, exact: true });
  await table.start({ players: 6, seed: 2 });
  await expect(table.actionPanel).toContainText("2 of the 6 are Mafia");
  await table.button("Menu").click();
  await radio("Standard").click();
  await expect(table.setup).toContainText("outnumbers");
  await radio("After Hours").click();
  await expect(table.setup).toContainText("More options Own deck");
  await page.reload();
  await table.button("Menu").click();
  await expect(table.setup).toContainText("More options Own deck");
  await table.button("Start match").click();
  await table.button("Start anew").click();
  await expect(table.actionPanel).toContainText("1 of the 8 is Mafia");
});

test("the standard deck keeps its own table after a visit to After Hours", async ({ page }) => {
  const table = new AfterHours(page);
  await table.deal({ players: 6, seed: 1 });
  await table.button("Menu").click();
  await table.openMoreOptions();
  await table.setup.getByRole("radio", { name: "Standard" }).click();
  await expect(table.setup).toContainText("outnumbers");
  await table.button("Start match").click();
  await expect(page.locator(".mt-status").first()).toHaveCSS("font-weight", "400");
});
