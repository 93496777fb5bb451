import { StaticHost } from "../support/static-host.js";
import { test as base, expect } from "../support/index.js";

/** Tests whose site is an export, under a sub-path of a plain file server. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  host: async ({}, use) => {
    const host = await StaticHost.start();
    await use(host);
    await host.stop();
  },
  site: ({ host }, use) => use(host.publish("games/nightcap")),
  baseURL: ({ site }, use) => use(site.url),
});

export function lobbyDoor(screen, title) {
  return screen.getByRole("link", { name: new RegExp(`^(Play|Resume).*${title}`) });
}

/** Goes from the lobby into a match of each game. `screen` is a page or a frame. */
export async function expectBothGamesToStart(screen) {
  await lobbyDoor(screen, "LAST HAND").click();
  await screen.getByRole("button", { name: "PLAY", exact: true }).click();
  await expect(screen.getByRole("group", { name: "Your hand" }).getByRole("button")).toHaveCount(5);

  await screen.locator("body").evaluate(() => (location.hash = "#/"));
  await lobbyDoor(screen, "Midnight Table").click();
  const start = screen.getByRole("button", { name: "Start match" });
  await expect(start).toBeFocused();
  await start.click();
  await expect(screen.getByRole("group", { name: "Seats" }).getByRole("button")).toHaveCount(8);
}
