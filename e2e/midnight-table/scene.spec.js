import { expect, test } from "../support/index.js";
import { MidnightTable } from "./driver.js";

const MATCH = { players: 6, seed: 1, role: "townsperson" };
/** What the test browser says of its own software compositing and of blocking the service worker. */
const NOT_OURS = /GPU stall due to ReadPixels|blocked by Playwright/;

test.use({ viewport: { width: 960, height: 600 } });

let warnings;

test.beforeEach(async ({ page }) => {
  warnings = [];
  page.on("console", (message) => {
    if (message.type() === "warning" && !NOT_OURS.test(message.text()))
      warnings.push(message.text());
  });
  await page.addInitScript(() => {
    const { drawArrays } = WebGL2RenderingContext.prototype;
    const webgl = (window.webgl = { draws: 0 });
    WebGL2RenderingContext.prototype.drawArrays = function (...parameters) {
      webgl.draws += 1;
      webgl.context = this;
      webgl.isBaking = this.getParameter(this.FRAMEBUFFER_BINDING) !== null;
      drawArrays.apply(this, parameters);
    };
  });
});

test.afterEach(() => expect(warnings).toEqual([]));

const draws = (page) => page.evaluate(() => window.webgl.draws);

/** How many draw calls the next `frames` animation frames make. */
function drawsDuring(page, frames) {
  return page.evaluate(async (frames) => {
    const before = window.webgl.draws;
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    return window.webgl.draws - before;
  }, frames);
}

async function expect3d(page) {
  await expect(page.locator(".mt-scene canvas")).toHaveCSS("opacity", "1");
  await expect(page.locator(".mt-flat")).toBeHidden();
  await expect(async () => {
    expect(await drawsDuring(page, 10)).toBe(0);
    expect(await page.evaluate(() => window.webgl.isBaking)).toBe(false);
  }).toPass({ timeout: 60_000 });
}

async function expectFlat(page) {
  await expect(page.locator(".mt-scene canvas")).toHaveCSS("opacity", "0");
  await expect(page.locator(".mt-flat")).toBeVisible();
}

/** The light on a bare patch of felt, as the screen shows it: green by lamp and teal by moon. */
async function lightOnFelt(page) {
  const { x, y, width, height } = await page.locator(".mt-stage").boundingBox();
  const clip = { x: x + width * 0.31, y: y + height * 0.5, width: 24, height: 24 };
  const png = (await page.screenshot({ clip })).toString("base64");
  const [red, green, blue] = await page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(image, 0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data];
  }, png);
  if (green < 30 || green < 1.5 * red) return `not felt: ${[red, green, blue]}`;
  return blue > 0.75 * green ? "moon" : "lamp";
}

const expectLight = (page, light) => expect.poll(() => lightOnFelt(page)).toBe(light);

async function startIn3d(page, parameters) {
  const table = new MidnightTable(page, "keyboard");
  await table.start({ ...MATCH, ...parameters });
  await table.press(table.button("Reveal role"));
  await expect3d(page);
  return table;
}

test("the table is drawn in 3D, rests, and takes one frame for an instant nightfall", async ({
  page,
}) => {
  const table = await startIn3d(page);
  await expectLight(page, "lamp");
  const atRest = await draws(page);
  await table.press(table.button("Hide role"));
  await drawsDuring(page, 30);
  expect(await draws(page)).toBe(atRest);

  await table.press(table.button("Begin night"));
  await expectLight(page, "moon");
  await drawsDuring(page, 30);
  expect(await draws(page)).toBe(atRest + 1);
});

test("the light eases by the clock, and then the table rests again", async ({ page }) => {
  const table = await startIn3d(page, { pace: "fast" });
  await page.evaluate(() => {
    window.clock = performance.now();
    performance.now = () => window.clock;
  });
  const atRest = await draws(page);
  await table.press(table.button("Begin night"));
  await expect(table.bar).toContainText("Night 1");

  await page.evaluate(() => (window.clock += 50));
  await expect.poll(() => draws(page)).toBe(atRest + 1);
  await expectLight(page, "lamp");
  await page.evaluate(() => (window.clock += 1200));
  await expectLight(page, "moon");
  await page.evaluate(() => (window.clock += 100));
  await drawsDuring(page, 30);
  expect(await draws(page)).toBe(atRest + 2);
});

test("a hidden tab draws nothing, and catches up when it is shown", async ({ page }) => {
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await startIn3d(page);
  const atRest = await draws(page);
  await page.evaluate(setHidden, true);
  await page.setViewportSize({ width: 900, height: 580 });
  await drawsDuring(page, 30);
  expect(await draws(page)).toBe(atRest);

  await page.evaluate(setHidden, false);
  await expect(page.locator(".mt-scene canvas")).toHaveJSProperty("width", 900);
});

test("without WebGL2 a flat table shows the same lights", async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  });
  const table = new MidnightTable(page, "keyboard");
  await table.start(MATCH);
  await expectFlat(page);
  await expectLight(page, "lamp");
  await table.playUntil("Night");
  await expectLight(page, "moon");
  await table.playToEnd();
  expect(await draws(page)).toBe(0);
});

test("the flat table stands in until the 3D one's code has come", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/split_felt.wasm", (route) => released.then(() => route.continue()));
  await new MidnightTable(page, "keyboard").start(MATCH);
  await expectFlat(page);
  await expectLight(page, "lamp");
  release();
  await expect3d(page);
});

test("the match plays on when the context is lost, and 3D returns with it", async ({ page }) => {
  const table = await startIn3d(page);
  const loss = await page.evaluateHandle(() =>
    window.webgl.context.getExtension("WEBGL_lose_context"),
  );
  await loss.evaluate((loss) => loss.loseContext());
  await expectFlat(page);
  await table.playUntil("Night");
  await expectLight(page, "moon");

  await loss.evaluate((loss) => loss.restoreContext());
  await expect3d(page);
  await expectLight(page, "moon");
  await table.playToEnd();
});

test("leaving the game frees its context", async ({ page }) => {
  await new MidnightTable(page).open();
  await expect3d(page);
  await page.evaluate(() => (location.hash = "#/"));
  await expect.poll(() => page.evaluate(() => window.webgl.context.isContextLost())).toBe(true);
});
