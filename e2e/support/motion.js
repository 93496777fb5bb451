/** Waits for the fonts, and for every CSS animation and transition that has an end. */
export async function settle(page) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    const ending = document
      .getAnimations()
      .filter(
        (animation) =>
          animation.playState === "running" && animation.timeline === document.timeline,
      )
      .filter((animation) => Number.isFinite(animation.effect.getComputedTiming().endTime));
    await Promise.allSettled(ending.map((animation) => animation.finished));
  });
}
