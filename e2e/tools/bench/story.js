// The story, in the shape of `games.js`, and how soon its chapters open.

import { button, playToTheEnd, recordedNight, resume } from "../../story/driver.js";
import { open } from "./games.js";

/** A whole night is long, so it is traced at the instant pace. */
export const STORY = {
  title: "The Late Mr Morrow",
  reports: ["script", "chapters"],
  seats: {},
  open: (page) => open(page, "story", { seed: 7, pace: "instant" }, "Knock"),
  finish: (page) => playToTheEnd(page, { inFrames: true }),
};

/**
 * For each chapter from the second, the milliseconds from Skip until its table shows. The page has
 * just been loaded and nothing is read, so the wait includes the table's code and its rehearsal.
 */
export async function chapterTimes(page) {
  const { record, landingBefore } = recordedNight();
  const times = [];
  for (let chapter = 2; chapter <= 12; chapter++) {
    await page.goto("about:blank");
    await resume(page, record, landingBefore(chapter));
    await button(page, "Take your seat").click();
    times.push(await button(page, "Skip").evaluate(timeToTable));
  }
  return times;
}

async function timeToTable(skip) {
  const began = performance.now();
  skip.click();
  while (!document.querySelector(".mt-seat, .lh-slot, .cs-mark"))
    await new Promise(requestAnimationFrame);
  return performance.now() - began;
}
