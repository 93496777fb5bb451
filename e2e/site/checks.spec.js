// The checks that every other test leans on must themselves be able to fail.

import { expect, expectAccessible, test } from "../support/index.js";
import { layoutFaults } from "../support/layout.js";
import { readingFaults } from "../support/readable.js";
import { Faults } from "../support/test.js";

const button = (style = "") => `<button style="width: 60px; height: 60px; ${style}">Go</button>`;
const tall = '<div style="height: 2000px"></div>';
const show = (page, html) => page.setContent(`<!doctype html>${html}`);

const BAD_LAYOUTS = {
  "scrolls sideways": '<div style="width: 5000px">Wide</div>',
  "is only 60x30": button("height: 30px"),
  "is covered by": `${button()}<div style="position: fixed; inset: 0"></div>`,
  "is cut off": `<div style="height: 200px; overflow: hidden">${tall}${button()}</div>`,
};

for (const [fault, html] of Object.entries(BAD_LAYOUTS)) {
  test(`the layout check sees what ${fault}`, async ({ page }) => {
    await show(page, html);
    expect(await layoutFaults(page)).toEqual([expect.stringContaining(fault)]);
  });
}

test("the layout check accepts a control that a player can scroll to", async ({ page }) => {
  await show(
    page,
    `<div style="height: 200px; overflow-y: auto">${tall}${button()}</div>${tall}${button()}`,
  );
  expect(await layoutFaults(page)).toEqual([]);
});

const box = (style, html = "") =>
  `<div style="position: absolute; top: 0; width: 90px; height: 40px; ${style}">${html}</div>`;
const UNREADABLE = [
  ["is only 10.0 px", box("font-size: 10px", "Small")],
  ["is only 8.0 px", box("scale: 0.5", "Shrunk")],
  ["is only 8.0 px", '<svg viewBox="0 0 200 200" width="100"><text y="20">Chart</text></svg>'],
  ["overlaps", box("", "One") + box("top: 3px", "Two")],
  ["is behind", box("", "Log") + box("background: #000d; pointer-events: none")],
  ["overlaps", box("", "<p><br></p>") + box("left: 50px", "<p><br></p>")],
];

test("the reading check sees small, overprinted and hidden text", async ({ page }) => {
  for (const [fault, html] of UNREADABLE) {
    await show(page, html);
    expect(await readingFaults(page, { apart: "p" })).toEqual([expect.stringContaining(fault)]);
  }
});

test("the reading check accepts tight lines, and text that is out of sight", async ({ page }) => {
  const tight = box("line-height: 1; background: #fff", "One<br>Two");
  const scrolledAway = box("top: 50px; overflow: auto", '<p style="margin-top: 50px">Later</p>');
  const forReaders = box("width: 1px; height: 1px; overflow: hidden; font-size: 2px", "Aside");
  const fan = `<nav>${box("top: 200px", "Ace")}${box("top: 200px", "King")}</nav>`;
  await show(page, tight + scrolledAway + box("top: 100px", "Below") + forReaders + fan);
  expect(await readingFaults(page, { stacked: "nav" })).toEqual([]);
});

test("the accessibility check sees a button without a name", async ({ page }) => {
  await show(page, "<button></button>");
  await expect(expectAccessible(page)).rejects.toThrow("button-name");
});

test("console errors, uncaught errors and requests to other origins are faults", async ({
  browser,
  baseURL,
}) => {
  const context = await browser.newContext();
  const faults = new Faults();
  faults.watch(context);
  const page = await context.newPage();
  await show(
    page,
    `<img src="${baseURL}icon.svg"><script>console.error("logged"); throw new Error("thrown")</script>`,
  );
  await expect
    .poll(() => faults.unexpected.join("\n"))
    .toMatch(/(?=.*console: logged)(?=.*uncaught: Error: thrown)(?=.*left the site)/s);
  await context.close();
});

test("the browser under test has WebGL2", async ({ page }) => {
  expect(
    await page.evaluate(() => Boolean(document.createElement("canvas").getContext("webgl2"))),
  ).toBe(true);
});
