/** Bytes in use after each of the given numbers of matches in one page, once garbage is collected. */
export async function memoryAfter(page, game, counts) {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...input) => {
      const instance = await instantiate(...input);
      window.wasmMemory ??= instance.exports.memory;
      return instance;
    };
  });
  const devtools = await page.context().newCDPSession(page);
  const start = await game.open(page, { players: game.seats.fewest, pace: "instant" });

  const samples = [];
  for (let played = 1; played <= counts.at(-1); played++) {
    await (played === 1 ? start() : game.playAgain(page));
    await (game.finishSoon ?? game.finish)(page);
    if (counts.includes(played)) samples.push(await sample(page, devtools));
  }
  return samples;
}

async function sample(page, devtools) {
  // The bots' timing entries exist only in a benchmark.
  await page.evaluate(() => {
    performance.clearMarks();
    performance.clearMeasures();
  });
  // One collection runs the finalizers whose garbage the next one takes.
  for (let pass = 0; pass < 3; pass++) {
    await page.waitForTimeout(500);
    await devtools.send("HeapProfiler.collectGarbage");
  }
  const { usedSize: script, embedderHeapUsedSize: dom } =
    await devtools.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
  return { wasm, script, dom, total: wasm + script + dom };
}
