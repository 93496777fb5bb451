/** How long a scene is given to come to rest, and then how long it is watched. */
const WATCH_MS = 4000;

/** Draw calls while playing, while waiting for the player, and with the tab hidden in mid-move. */
export async function drawCalls(page, game) {
  await page.addInitScript(countDrawCalls);
  const take = () => page.evaluate(() => window.takeDrawCalls());
  const watch = async () => {
    await take();
    await page.waitForTimeout(WATCH_MS);
    return take();
  };

  const start = await game.open(page, { players: game.seats.most, pace: "fast" });
  await start();
  await game.waitForPlayer(page);
  await page.waitForTimeout(WATCH_MS);
  const playing = await take();
  const resting = await watch();

  await game.takeTurn(page);
  await page.evaluate(hideTab);
  return { playing, resting, hidden: await watch() };
}

function countDrawCalls() {
  let calls = { webgl: 0, canvas: 0 };
  const count = (kind, { prototype }, pattern) => {
    for (const name of Object.getOwnPropertyNames(prototype).filter((name) => pattern.test(name))) {
      const draw = prototype[name];
      prototype[name] = function (...input) {
        calls[kind] += 1;
        return draw.apply(this, input);
      };
    }
  };
  count("webgl", WebGL2RenderingContext, /^(clear$|drawArrays|drawElements)/);
  count("canvas", CanvasRenderingContext2D, /^(drawImage|(clear|fill|stroke)(Rect|Text)?)$/);
  window.takeDrawCalls = () => {
    const taken = calls;
    calls = { webgl: 0, canvas: 0 };
    return taken;
  };
}

// A headless tab can't be hidden, so the page is only told that it is. The browser goes on offering
// frames, which makes this the harder test.
function hideTab() {
  Object.defineProperties(document, {
    hidden: { value: true },
    visibilityState: { value: "hidden" },
  });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}
