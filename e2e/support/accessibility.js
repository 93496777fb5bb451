import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

import { settle } from "./motion.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Fails on any WCAG 2.2 AA violation that axe finds on the screen as it stands. */
export async function expectAccessible(page) {
  expect(await axeFaults(page), "WCAG 2.2 AA violations").toEqual([]);
}

/** Those violations, in words. */
export async function axeFaults(page) {
  await settle(page);
  // Legacy mode spares opening a second page for each check, and differs only across frames.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.withTags(WCAG_22_AA).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
