const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

/**
 * Traces a whole animated match against Experts at the largest table. Returns the page's script time
 * in each frame and each task that had any, as `{ wall, cpu }` in milliseconds, and how many
 * frames were `rendered` in all.
 */
export async function scriptTimes(page, game) {
  const browser = page.context().browser();
  const start = await game.open(page, { players: game.seats.most, ai: "expert", pace: "fast" });
  // The first gesture of a visit starts the browser's audio, and comes before any match.
  await page.mouse.click(5, 450);
  await page.waitForTimeout(2000);
  await browser.startTracing(page, { categories: CATEGORIES });
  await start();
  await game.finish(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());

  // Every way into the page's code leads through its loaders, which tell it from the driver's.
  const isPageCall = ({ name, args }) =>
    name === "FunctionCall" && /\/(site|chunks)\.js$/.test(args.data?.url);
  const spans = traceEvents
    .filter((event) => event.ph === "X")
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const calls = outermost(spans.filter(isPageCall));
  const [{ pid, tid }] = calls;
  const starts = (wanted) =>
    spans
      .filter((span) => span.name === wanted && span.pid === pid && span.tid === tid)
      .map(({ ts }) => ts);
  // Each frame ends in one Commit. A PrePaint won't do: every SVG picture has those of its own.
  return {
    rendered: starts("Commit").length,
    frames: sumBetween(starts("Commit"), calls),
    tasks: sumBetween(starts("RunTask"), calls),
  };
}

function outermost(spans) {
  let end = 0;
  return spans.filter(({ ts, dur }) => {
    const isOutside = ts >= end;
    if (isOutside) end = ts + dur;
    return isOutside;
  });
}

/** The calls' time between each two neighbouring `boundaries` that have any calls between them. */
function sumBetween(boundaries, calls) {
  const sums = new Map();
  let passed = 0;
  for (const { ts, dur, tdur = 0 } of calls) {
    while (boundaries[passed] <= ts) passed++;
    const { wall, cpu } = sums.get(passed) ?? { wall: 0, cpu: 0 };
    sums.set(passed, { wall: wall + dur / 1000, cpu: cpu + tdur / 1000 });
  }
  return [...sums.values()];
}
