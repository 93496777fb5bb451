import { expect } from "../support/index.js";
import { findMatch, test } from "./fixtures.js";

test("every moment of a round makes a sound", async ({ page, table }) => {
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.tones = 0;
    AudioBufferSourceNode.prototype.start = function (...when) {
      window.tones += 1;
      return start.apply(this, when);
    };
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
  });
  const script = findMatch((m) => m.role === "doctor" && m.survives && m.speeches[0]);
  await table.start(script.link);
  await page.waitForFunction(() => window.contexts[0]?.state === "running");

  const silent = [];
  for (let screen = await table.look(); screen.phase !== "Results";) {
    const before = await page.evaluate(() => window.tones);
    await table.step(screen, script.choose);
    screen = await table.look();
    // Pressing a button clicks with one tone, whatever follows.
    if ((await page.evaluate(() => window.tones)) - before < 2) silent.push(screen.phase);
  }
  expect(silent).toEqual([]);
});
