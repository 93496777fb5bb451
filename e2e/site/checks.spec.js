// The checks that every other test leans on must themselves be able to fail.

import { expect, expectAccessible, test } from "../support/index.js";
import { layoutFaults } from "../support/layout.js";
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
