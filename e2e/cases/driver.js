import { expect } from "../support/index.js";

/** Opens `#/cases?query`, and waits until the case takes moves. */
export async function openCase(page, query) {
  await page.goto(`/#/cases?${query}&pace=instant`);
  await expect(button(page, "Suppose")).toBeEnabled();
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

export const note = (page) => page.getByRole("region", { name: "Notes" });

export const row = (page, seat) =>
  page.getByRole("list", { name: "Reports" }).getByRole("listitem").nth(seat);

export const report = (page, seat) => row(page, seat).getByRole("button").first();

export const markBox = (page, seat) => row(page, seat).getByRole("button", { name: /^Mark / });

export const ending = (page) => page.getByRole("dialog", { name: "Case closed" });

/** Takes each of `seats` from unmarked through Town to Mafia. */
export async function accuse(page, seats) {
  for (const seat of seats) {
    await markBox(page, seat).dblclick();
    await expect(markBox(page, seat)).toHaveAccessibleName(/: Mafia$/);
  }
}
