// What every screen is held to.

import { axeFaults } from "../support/accessibility.js";
import { contrastFaults } from "../support/contrast.js";
import { forcedColourFaults, keyboardFaults } from "../support/controls.js";
import { SCREENS, layoutFaults } from "../support/layout.js";
import { settle } from "../support/motion.js";
import { readingFaults } from "../support/readable.js";

const SIZES = { ...SCREENS, "200% zoom": { width: 640, height: 360 } };
const ALWAYS = ["laptop", "200% zoom", "small phone on its side", "small phone"];

/** How long a page may take to put a fault right, as after a resize. */
const PATIENCE_MS = 10_000;

/** Lets a page tell a focus that was lost from one that has not been given yet. */
export function notePresses(pageOrContext) {
  return pageOrContext.addInitScript(() => {
    for (const kind of ["keydown", "click"])
      addEventListener(kind, () => (window.wasPressed = true), true);
  });
}

/** Goes to `screen`, as `tours.js` describes one, and returns all that is wrong with it, in words. */
export async function inspect(page, screen, { patience = PATIENCE_MS } = {}) {
  const { reach, pick, open, boxes, twins, sizes = [] } = screen;
  const faults = [];
  const lasting = (look) => lastingFaults(page, look, patience);
  const note = (check, found) => faults.push(...found.map((fault) => `${check}: ${fault}`));

  await reach(page);
  const viewport = page.viewportSize();
  let place = pick && (await placeOf(page));
  await pick?.(page);
  const dialogsBelow = await dialogs(page).count();
  const openSheet = async () => {
    await open(page);
    await dialogs(page).nth(dialogsBelow).waitFor();
  };
  if (open) await openSheet();
  const main = mainButton(page, screen);
  await main?.waitFor();

  note("keyboard", await lasting(lostFocus));
  for (const size of new Set([...sizes, ...ALWAYS])) {
    await page.setViewportSize(SIZES[size]);
    note(size, await lasting(() => fitFaults(page, main, boxes)));
    if (size === "laptop" || size === "small phone") {
      note(`axe on a ${size}`, await axeFaults(page));
      note(size, await lasting(contrastFaults));
    }
  }
  note("keyboard", await keyboardFaults(page, twins));

  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  note("forced colours", await lasting(forcedColourFaults));
  await page.emulateMedia({ forcedColors: "none" });
  await page.setViewportSize(viewport);

  if (open) {
    for (let left = (await dialogs(page).count()) - 1; left >= dialogsBelow; left--) {
      await page.keyboard.press("Escape");
      const stuck = async () => ((await dialogs(page).count()) > left ? ["stays open"] : []);
      note("after Escape", await lasting(stuck));
    }
    note("after Escape", await lasting(lostFocus));
  }
  place ??= await placeOf(page);
  if (open && (await dialogs(page).count()) === dialogsBelow) await openSheet();
  await page.reload();
  note(
    "reload",
    await lastingFaults(page, async () => changes(place, await placeOf(page)), patience * 4),
  );
  return faults;
}

const dialogs = (page) => page.locator("dialog:modal");

function mainButton(page, { main, open }) {
  if (main) return main(page);
  return open && dialogs(page).last().getByRole("button", { name: "Close", exact: true });
}

/** The faults that `look` finds and that don't go away. */
async function lastingFaults(page, look, patience) {
  const deadline = Date.now() + patience;
  for (;;) {
    const isLast = Date.now() > deadline;
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await settle(page);
    const faults = await look(page);
    if (faults.length === 0 || isLast) return faults;
  }
}

function lostFocus(page) {
  return page.evaluate(() =>
    window.wasPressed && document.activeElement === document.body ? ["the focus is lost"] : [],
  );
}

async function fitFaults(page, main, boxes) {
  const shown = await main?.evaluate(
    (button) =>
      new Promise((resolve) =>
        new IntersectionObserver(([entry], observer) => {
          observer.disconnect();
          resolve(entry.intersectionRatio);
        }).observe(button),
      ),
  );
  return [
    ...(shown < 0.99 ? [`only ${Math.round(shown * 100)}% of the main button is in view`] : []),
    ...(await layoutFaults(page)),
    ...(await readingFaults(page, boxes)),
  ];
}

/** Where the player is: the address, and every dialog, heading and control but those shown once. */
function placeOf(page) {
  return page.evaluate(() => {
    const SHOWN_ONCE = ".tip, .notices, .setup-extras__resume";
    const parts = [...document.querySelectorAll("dialog, h1, h2, button, a, :checked")]
      .filter((part) => !part.closest(SHOWN_ONCE))
      .map((part) => part.ariaLabel ?? (part.labels?.[0] ?? part).textContent.trim());
    return [location.hash.split("?")[0], ...parts];
  });
}

function changes(before, after) {
  const only = (these, those) => these.filter((part) => !those.includes(part));
  return [
    ...only(before, after).map((part) => `“${part}” is gone`),
    ...only(after, before).map((part) => `“${part}” is new`),
  ];
}
