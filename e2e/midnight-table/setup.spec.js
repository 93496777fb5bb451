import { endings } from "../shell/storage.js";
import { expect } from "../support/index.js";
import { NAMES } from "./driver.js";
import { test } from "./fixtures.js";

test.use({ input: "mouse" });

test("setup offers 6 to 10 players, with 8 chosen, and says how each side wins", async ({
  page,
  table,
}) => {
  await page.goto("./#/midnight-table");
  const sizes = table.setup.getByRole("radiogroup", { name: "Players" });
  await expect(sizes).toMatchAriaSnapshot(`
    - radio "6 players"
    - radio "7 players"
    - radio "8 players" [checked]
    - radio "9 players"
    - radio "10 players"
  `);
  await expect(table.setup.getByRole("radio")).toHaveCount(5);
  await table.openMoreOptions();
  await expect(table.setup.getByRole("radio", { name: "Casual" })).toBeChecked();
  await expect(table.setup.getByRole("radio", { name: "Random" })).toBeChecked();
  await expect(table.setup).toContainText("You sit at the bottom; everyone else is AI");
  await expect(table.setup).toContainText("Town wins by eliminating all Mafia.");
  await expect(table.setup).toContainText(
    "Mafia wins when it equals or outnumbers the remaining town.",
  );
});

test("the choices made at setup are the table dealt", async ({ table }) => {
  await table.open();
  await table.openMoreOptions();
  await table.setup.getByRole("radio", { name: "Doctor" }).check();
  await table.setup.getByRole("radio", { name: "10" }).check();
  await expect(table.setup).toContainText(
    /3 Mafia.*1 Detective.*1 Doctor.*5 Townspersons.*More options Doctor/,
  );
  await table.press(table.button("Start match"));

  await expect(table.seats).toHaveText(NAMES.map((name) => new RegExp(`^${name}`)));
  await expect(table.bar).toContainText(/Role reveal.*Round 1.*Town 7.*Mafia 3/);
  const tops = await table.seats.evaluateAll((seats) =>
    seats.map((seat) => seat.getBoundingClientRect().top),
  );
  expect(tops[0]).toBeGreaterThan(Math.max(...tops.slice(1)));

  await expect(table.button("Begin night")).toBeDisabled();
  await table.press(table.button("Reveal role"));
  await expect(table.rolePanel).toContainText(/Doctor.*Team Town.*Protect one player each night/);
  await table.press(table.button("Hide role"));
  await expect(table.rolePanel).not.toContainText("Doctor");
  await expect(table.button("Begin night")).toBeEnabled();
});

test("changing the deck keeps the table's size and the focus", async ({ table }) => {
  await table.open({ players: 9 });
  await table.openMoreOptions();
  for (const name of ["After Hours", "Standard"]) {
    const deck = table.setup.getByRole("radio", { name });
    await deck.click();
    await expect(table.setup).toContainText(name === "Standard" ? "outnumbers" : "Last Call");
    await expect(deck).toBeChecked();
    await expect(deck).toBeFocused();
    await expect(table.setup.getByRole("radio", { name: "9 players" })).toBeChecked();
  }
  await expect(table.setup.getByRole("link", { name: "Cases" })).toHaveAttribute("href", "#/cases");
});

test("a table that a link arranges is practice", async ({ page, table }) => {
  await table.start({ seed: 7, players: 6, role: "townsperson", mafia: 2 });
  await table.playToEnd();
  await expect(page.getByText("That was practice")).toBeVisible();
  expect(await endings(page)).toEqual(["practice"]);
});
