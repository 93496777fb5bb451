// Measures the site's size and its work in Chromium. Run it as `cargo xtask bench`.

import { cpus } from "node:os";

import { MODES } from "../support/modes.js";
import { SITE_LIMIT, brotliSizes, bytesToOpen, total } from "../support/sizes.js";
import { botTimes } from "./bench/bots.js";
import { drawCalls } from "./bench/drawing.js";
import { GAMES } from "./bench/games.js";
import { lobbyTimes, timeToOpen, withServer } from "./bench/loading.js";
import { memoryAfter } from "./bench/memory.js";
import { modes } from "./bench/modes.js";
import { scriptTimes } from "./bench/script.js";
import { STORY, chapterTimes } from "./bench/story.js";
import { onStage } from "./stage.js";

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
const milliseconds = (time) => `${time.toFixed(1)} ms`;
const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

function row(name, value, note = "") {
  console.log(`  ${name.padEnd(40)}${String(value).padStart(10)}   ${note}`.trimEnd());
}

async function reportSizes({ site, onPage }) {
  console.log("\nSize with brotli");
  const sizes = await brotliSizes(site.folder);
  for (const [name, bytes] of sizes) row(name.replace(/^app-\w+\//, ""), kilobytes(bytes));
  row("the whole site", kilobytes(total(sizes.values())), `goal: at most ${SITE_LIMIT / 1000}`);
  for (const mode of MODES) {
    const bytes = await onPage((page) => bytesToOpen(page, site.url, mode, sizes));
    row(`to set up ${mode.title}`, kilobytes(bytes));
  }
}

async function reportLoading({ onPage }) {
  console.log("\nA first visit at 1.6 Mbit/s with 150 ms of latency, from `nightcap serve`");
  await withServer(async (url) => {
    const { painted, working, record } = await onPage((page) => lobbyTimes(page, url));
    row("the lobby is painted", milliseconds(painted), "goal: at most 1200");
    row("all its buttons work", milliseconds(working));
    row("then Record of play shows", milliseconds(record), "goal: at most 1000");
    for (const mode of MODES) {
      const time = await onPage((page) => timeToOpen(page, url, mode));
      row(`a link to ${mode.title} works`, milliseconds(time), "goal: 2500; 3000 at most");
    }
  });
}

async function reportScript(page, game) {
  const { rendered, frames, tasks } = await scriptTimes(page, game);
  const timed = (name, spans, share, goal) => {
    const [wall, cpu] = ["wall", "cpu"].map((clock) =>
      milliseconds(
        percentile(
          spans.map((span) => span[clock]),
          share,
        ),
      ),
    );
    row(name, wall, `goal: at most ${goal}; ${cpu} on the CPU; of ${spans.length}`);
  };
  const scriptless = Array(Math.max(0, rendered - frames.length)).fill({ wall: 0, cpu: 0 });
  timed("script a frame, 95th percentile", [...frames, ...scriptless], 0.95, 4);
  timed("longest script task", tasks, 1, 50);
}

async function reportDrawing(page, game) {
  const { playing, resting, hidden } = await drawCalls(page, game);
  row("draw calls in play", playing.webgl + playing.canvas);
  if (playing.webgl > 0) row("WebGL draw calls at rest", resting.webgl, "goal: 0");
  row("draw calls in a hidden tab", hidden.webgl + hidden.canvas, "goal: 0");
}

async function reportBots(page, game) {
  const times = await botTimes(page, game);
  const note = `goal: at most ${game.bots.goal}; median ${milliseconds(percentile(times, 0.5))}; of ${times.length}`;
  row(`slowest Expert ${game.bots.unit}`, milliseconds(percentile(times, 1)), note);
}

async function reportMemory(page, game) {
  const [early, late] = await memoryAfter(page, game, [5, 50]);
  const parts = ({ wasm, script, dom }) =>
    `wasm ${kilobytes(wasm)}, script ${kilobytes(script)}, DOM ${kilobytes(dom)}`;
  row("memory after 5 matches", kilobytes(early.total), parts(early));
  row("memory after 50 matches", kilobytes(late.total), parts(late));
  row("growth", `${((late.total / early.total - 1) * 100).toFixed(1)}%`, "goal: at most 10");
}

async function reportChapters(page) {
  const times = await chapterTimes(page);
  const note = `goal: at most 1000; median ${milliseconds(percentile(times, 0.5))}`;
  row("slowest chapter to open", milliseconds(percentile(times, 1)), note);
}

const REPORTS = {
  script: reportScript,
  drawing: reportDrawing,
  bots: reportBots,
  memory: reportMemory,
  chapters: reportChapters,
};

// Arguments, such as `sizes memory`, pick some of the measurements.
const picked = process.argv.slice(2);
const isPicked = (name) => picked.length === 0 || picked.includes(name);
const reports = Object.entries(REPORTS).filter(([name]) => isPicked(name));

await onStage(async ({ browser, site, onPage }) => {
  console.log(
    `\n${cpus().length} x ${cpus()[0].model}, Chromium ${browser.version()}, software WebGL`,
  );
  if (isPicked("sizes")) await reportSizes({ site, onPage });
  if (isPicked("loading")) await reportLoading({ onPage });
  for (const game of reports.length > 0 ? [...GAMES, ...modes(), STORY] : []) {
    console.log(`\n${game.title}`);
    for (const [name, report] of reports) {
      if (game.reports.includes(name)) await onPage((page) => report(page, game));
    }
  }
});
