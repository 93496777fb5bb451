const MATCHES = 3;

/** Milliseconds that Experts at the largest table took, for each decision or for each phase. */
export async function botTimes(page, game) {
  const times = [];
  const collect = async () => {
    const decisions = await page.evaluate(() => {
      const entries = performance.getEntriesByName("bots", "measure");
      performance.clearMeasures("bots");
      return entries.map(({ duration }) => duration);
    });
    if (!game.bots.byPhase) times.push(...decisions);
    else if (decisions.length > 0) times.push(decisions.reduce((sum, time) => sum + time));
  };

  const start = await game.open(page, { players: game.seats.most, ai: "expert", pace: "instant" });
  for (let match = 0; match < MATCHES; match++) {
    await (match === 0 ? start() : game.playAgain(page));
    await game.finish(page, collect);
    await collect();
  }
  return times;
}
