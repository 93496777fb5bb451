import { expect, test } from "../support/index.js";
import { freeze } from "./clock.js";
import { LastHand } from "./driver.js";

const scene = (page) => page.locator("canvas.lh-scene[data-ready]");

/** The average colour of a part of the canvas, given in fractions of its size. */
function colourOf(page, part) {
  const average = (canvas, [x, y, width, height]) => {
    const copy = new OffscreenCanvas(64, 64).getContext("2d");
    copy.drawImage(canvas, 0, 0, 64, 64);
    const { data } = copy.getImageData(x * 64, y * 64, width * 64, height * 64);
    const mean = (channel) =>
      data.reduce((sum, value, index) => sum + (index % 4 === channel ? value : 0), 0) /
      (data.length / 4);
    return { red: mean(0), green: mean(1), blue: mean(2) };
  };
  return scene(page).evaluate(average, part);
}

const ranked = (colour) => Object.keys(colour).sort((one, other) => colour[other] - colour[one]);

test("each room has its colours, around a green table that fills a resized window", async ({
  page,
}) => {
  const game = new LastHand(page);
  const wall = async () => ranked(await colourOf(page, [0, 0, 1, 0.25]));
  await game.open();
  for (const [room, colours] of [
    ["House", ["red", "green", "blue"]],
    ["Cafe", [expect.anything(), expect.anything(), "green"]],
    ["Space", ["blue", "green", "red"]],
    ["Casino", [expect.anything(), expect.anything(), "green"]],
  ]) {
    await page.getByRole("radio", { name: room }).check();
    await expect.poll(wall).toEqual(colours);
  }

  await game.button("PLAY").click();
  await game.nextDecision();
  await page.setViewportSize({ width: 900, height: 600 });
  await expect(scene(page)).toHaveJSProperty("width", 900);
  expect(ranked(await colourOf(page, [0.35, 0.5, 0.08, 0.08]))[0]).toBe("green");
});

test("the scene moves by itself, and rests with reduced motion", async ({ page }) => {
  await page.addInitScript(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    window.strokes = 0;
    CanvasRenderingContext2D.prototype.drawImage = function (...image) {
      window.strokes += this.canvas.isConnected;
      return drawImage.apply(this, image);
    };
  });
  const strokesIn = async (ms) => {
    await page.evaluate(() => (window.strokes = 0));
    await page.clock.runFor(ms);
    return page.evaluate(() => window.strokes);
  };
  await page.setViewportSize({ width: 390, height: 664 });
  await page.clock.install();
  await new LastHand(page, "keyboard").start({ pace: "normal" });
  await expect(scene(page)).toBeVisible();
  await freeze(page);
  expect(await strokesIn(200)).toBeGreaterThan(0);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(() => strokesIn(1000)).toBe(0);
});
