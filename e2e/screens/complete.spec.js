// A mode can't be added without a tour.

import { expect, test } from "../support/index.js";
import { MODES } from "../support/modes.js";
import { partsOf } from "../support/sizes.js";
import { TOURS } from "./tours.js";

test("every mode of the site has a tour", async ({ page, baseURL }) => {
  const release = (await (await page.request.get(baseURL)).text()).match(/app-\w+/)[0];
  const files = await partsOf(page, `${baseURL}${release}/`);
  // The other parts are a mode's table, or code or pictures with no screen of their own.
  const isMode = (part) =>
    `${part}_table` in files || files[part].some((file) => file.endsWith(".css"));
  const modes = new Set(Object.keys(files).filter(isMode));
  expect(new Set(Object.keys(TOURS))).toEqual(new Set(["lobby", ...modes]));
  expect(new Set(MODES.map(({ parts }) => parts[0]))).toEqual(modes);
});

test("every link in the lobby leads to a mode with a tour", async ({ page }) => {
  const modeAt = (link) => {
    const [place, query] = link.split("?");
    return `${place} ${new URLSearchParams(query).get("deck") ?? "standard"}`;
  };
  await page.goto("./");
  await page.getByRole("link", { name: "Daily table: LAST HAND" }).waitFor();
  const links = await page
    .locator("a[href^='#/']")
    .evaluateAll((all) => all.map((link) => link.hash.slice(2)));
  const toured = Object.values(TOURS).flatMap(({ link }) => link ?? []);
  expect(new Set(links.map(modeAt))).toEqual(new Set(toured.map(modeAt)));
});
