import { existsSync } from "node:fs";
import path from "node:path";

import { chromium } from "@playwright/test";

/** With no window of its own to draw, it needs about a third less CPU. */
const HEADLESS = ["chromium-headless-shell"];
const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const INSTALLED = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

/** The browser that CHROMIUM names; without it the headless shell, Playwright's, or the system's. */
export function findChromium() {
  if (process.env.CHROMIUM) return [process.env.CHROMIUM].find(existsSync);
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = (names) => names.flatMap((name) => folders.map((it) => path.join(it, name)));
  const all = [...onPath(HEADLESS), chromium.executablePath(), ...onPath(ON_PATH), ...INSTALLED];
  return all.find(existsSync);
}

export function launchOptions() {
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error(
      "Chromium was not found. Install it with your package manager or with " +
        "`npx playwright install chromium` in e2e/, or set CHROMIUM to its path.",
    );
  }
  // WebGL2 runs in software, so that every machine draws the same. All else stays off the emulated
  // GPU, which is far slower at it than the browser's own software paths.
  const args = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    "--disable-accelerated-2d-canvas",
    "--disable-quic",
  ];
  return { executablePath, args };
}

/** Takes WebGL away, since in software it is slow. */
export function withoutWebGL(pageOrContext) {
  return pageOrContext.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
  });
}
