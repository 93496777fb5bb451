// A short match of each game in the other two engines.

import { expect, test } from "@playwright/test";

import { FIREFOX, WEBKIT, isInstalled, withSession } from "../support/webdriver.js";

/** `presses` are controls' names, the most wanted first. "Seats" stands for any open seat. */
const MATCHES = [
  {
    link: "last-hand?players=2&seed=5",
    presses: ["Play [A-Z]+ on", "(ATTACK|CHAOS|STEAL):", "PASS$", "PLAY$"],
    ending: /YOU SURVIVED|TABLE LOST/,
  },
  {
    link: "midnight-table?players=6&seed=1&role=detective",
    presses: [
      "(Start match|Reveal role|Begin night|Confirm action|Lock vote|Open voting)",
      "(Continue|Next night|Skip to the end)",
      "Seats",
    ],
    ending: /(Town|Mafia) wins/,
  },
];

/** Runs in the page. Returns the top dialog's heading, and the control to press next. */
function look(presses) {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1);
  const open = [...(top ?? document).querySelectorAll("button")].filter(
    (button) => !button.matches(":disabled, [aria-disabled=true]") && button.offsetParent,
  );
  const isNamed = (button, name) =>
    name === "Seats"
      ? button.closest("[aria-label=Seats]")
      : new RegExp(`^${name}`).test(button.getAttribute("aria-label") ?? button.textContent.trim());
  const next = presses.flatMap((name) => open.filter((button) => isNamed(button, name)))[0];
  return { heading: top?.querySelector("h1, h2")?.textContent, next, errors: window.errors };
}

function collectErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  console.error = (...parts) => window.errors.push(parts.join(" "));
}

for (const browser of [FIREFOX, WEBKIT]) {
  test(`both games play to the end in ${browser.name}`, async ({ baseURL }) => {
    // eslint-disable-next-line playwright/no-skipped-test -- `cargo xtask test` installs them on Debian
    test.skip(!process.env.CI && !isInstalled(browser), `${browser.name}'s driver is missing`);
    await withSession(browser, async (session) => {
      await session.open(baseURL);
      await session.evaluate(collectErrors);
      for (const { link, presses, ending } of MATCHES) {
        await session.evaluate((link) => (location.hash = `#/${link}&pace=instant`), link);
        // A press may miss while the screen changes under it, so each try looks afresh.
        await expect(async () => {
          const { heading, next } = await session.evaluate(look, presses);
          if (next) await session.click(next);
          expect(heading).toMatch(ending);
        }).toPass({ intervals: [100], timeout: 80_000 });
        expect((await session.evaluate(look, [])).errors).toEqual([]);
      }
    });
  });
}
