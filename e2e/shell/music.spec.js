import { LastHand } from "../last-hand/driver.js";
import { expect, test } from "../support/index.js";
import { MODES } from "../support/modes.js";

const WITHOUT_BAND = ["LAST HAND", "Midnight Table"];

/** Notes the peak of each block of music. Only the band plays in stereo. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.blocks = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.buffer.numberOfChannels === 2)
        window.blocks.push(Math.max(...this.buffer.getChannelData(0)));
      return start.call(this, when);
    };
  }),
);

const blocks = (page) => page.evaluate(() => window.blocks.splice(0));
const gesture = (page) => page.keyboard.press("z");

function expectMusic(page) {
  return expect.poll(async () => (await blocks(page)).some((peak) => peak > 0.005)).toBe(true);
}

async function expectSilence(page) {
  await blocks(page);
  // A dozen of the band's ticks, by the page's own timers, however slow the machine is.
  await page.evaluate(async () => {
    for (let tick = 0; tick < 12; tick++) await new Promise((done) => setTimeout(done, 30));
  });
  expect(await blocks(page)).toEqual([]);
}

for (const mode of MODES) {
  const hasBand = !WITHOUT_BAND.includes(mode.title);

  test(`${mode.title} ${hasBand ? "has music after a gesture" : "has none"}`, async ({ page }) => {
    await page.goto(`./#/${mode.link}`);
    await mode.ready(page).waitFor();
    await expectSilence(page);
    await gesture(page);
    await (hasBand ? expectMusic(page) : expectSilence(page));
  });
}

test("the music stops in a hidden tab, and on leaving its mode", async ({ page }) => {
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await page.goto("./#/cases?number=1");
  await page.getByRole("button", { name: "Name the Mafia" }).waitFor();
  await gesture(page);
  await expectMusic(page);
  await page.evaluate(setHidden, true);
  await expectSilence(page);
  await page.evaluate(setHidden, false);
  await expectMusic(page);
  await page.goto("./#/last-hand");
  await new LastHand(page).button("PLAY").waitFor();
  await expectSilence(page);
});

test("the music plays everywhere if asked to, and can be muted or turned off", async ({ page }) => {
  await new LastHand(page).start({ seed: 1 });
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Everywhere" }).check();
  await expectMusic(page);
  await page.getByRole("checkbox", { name: "Mute" }).check();
  await expectSilence(page);
  await page.getByRole("checkbox", { name: "Mute" }).uncheck();
  await expectMusic(page);
  await page.getByRole("radio", { name: "Nowhere" }).check();
  await expectSilence(page);
});
