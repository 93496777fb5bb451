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
      // One inside a closed fold never finishes.
      .filter((animation) => animation.effect.target.checkVisibility())
      .filter((animation) => Number.isFinite(animation.effect.getComputedTiming().endTime));
    await Promise.allSettled(ending.map((animation) => animation.finished));
  });
}
