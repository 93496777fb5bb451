// Each thing that a screen is held to must be able to fail.

import { expect, test } from "../support/index.js";
import { inspect, notePresses } from "./inspect.js";
import { button, press } from "./steps.js";

const STYLE = "button { width: 60px; height: 60px } dialog { width: 200px }";
const GO = "<button>Go</button>";
const sheet = (attributes) =>
  `<button onclick="window.sheet.showModal()">Open</button>
   <dialog id="sheet" aria-label="Sheet" ${attributes}><button>Close</button></dialog>`;
const HOLDS_TAB = `onkeydown="event.key === 'Tab' && event.preventDefault()"`;

/** Inspects a page with this body. */
async function faultsOf(page, html, screen = {}) {
  const body = `<!doctype html><html lang="en"><title>Test</title><style>${STYLE}</style>${html}`;
  await page.route("**/made-up", (route) => route.fulfill({ contentType: "text/html", body }));
  await notePresses(page);
  const reach = async () => {
    await page.goto("./made-up");
    await screen.reach?.(page);
  };
  return (await inspect(page, { ...screen, reach }, { patience: 0 })).join("\n");
}

const FLAWS = [
  [/axe on a laptop: color-contrast/, '<p style="color: #ccc">Faint</p>'],
  [/^laptop: .* has a contrast of 1/, '<p style="background: linear-gradient(#000, #222)">Dim</p>'],
  [/keyboard: .* is not reached by Tab/, '<button tabindex="-1">Go</button>'],
  [/keyboard: .* doesn't show its focus/, '<button style="outline: 0">Go</button>'],
  [
    /keyboard: .* has the focus out of view/,
    '<button style="position: fixed; top: -99px">Go</button>',
  ],
  [
    /keyboard: the focus is lost/,
    '<button onclick="this.remove()">Go</button>',
    { reach: press("Go") },
  ],
  [/keyboard: Tab leaves the dialog/, sheet(""), { open: press("Open") }],
  [/after Escape: stays open/, sheet('onkeydown="return false"'), { open: press("Open") }],
  [/forced colours: .* has no edge/, '<button style="border: 0; outline: 0">Go</button>'],
  [
    /^forced colours: .* doesn't show its focus$/,
    `<style>button:focus { outline: 0; box-shadow: 0 0 0 3px blue }</style>${GO}`,
  ],
  [
    /^forced colours: .* doesn't show that it is chosen$/,
    '<style>[aria-pressed=true] { background: gold }</style><button aria-pressed="true">Go</button>',
  ],
  [/^small phone: .* scrolls sideways$/, '<p style="width: 400px">Wide</p>'],
  [
    /^200% zoom: only 0% of the main button is in view$/,
    `<style>@media (width: 640px) { button { margin-top: 400px } }</style>${GO}`,
    { main: button("Go") },
  ],
  [
    /^reload: “Gone” is gone/,
    `<button onclick="this.textContent = 'Gone'">Go</button>`,
    { reach: press("Go") },
  ],
];

for (const [fault, html, screen] of FLAWS) {
  test(`an inspection finds ${fault}`, async ({ page }) => {
    expect(await faultsOf(page, html, screen)).toMatch(fault);
  });
}

test("an inspection finds nothing wrong with a sound dialog", async ({ page }) => {
  expect(await faultsOf(page, sheet(HOLDS_TAB), { open: press("Open") })).toBe("");
});
