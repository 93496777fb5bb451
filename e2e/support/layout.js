import { expect } from "@playwright/test";

import { settle } from "./motion.js";

/** The ends of the supported range, and the common sizes between them. */
export const SCREENS = {
  "small phone": { width: 320, height: 568 },
  "small phone on its side": { width: 568, height: 320 },
  phone: { width: 390, height: 664 },
  "phone on its side": { width: 844, height: 390 },
  tablet: { width: 768, height: 1024 },
  laptop: { width: 1440, height: 900 },
  monitor: { width: 2560, height: 1440 },
};

/**
 * Fails if anything scrolls sideways, or a control is covered, cut off or under 44 px. A control may
 * need scrolling to, but `mainButton` (a locator) may not. With a modal open, only its controls count.
 */
export async function expectLayout(page, mainButton) {
  const { width, height } = page.viewportSize();
  await expect(async () => {
    await settle(page);
    expect(await layoutFaults(page), `layout faults at ${width}x${height}`).toEqual([]);
    if (mainButton) await expect(mainButton).toBeInViewport({ ratio: 0.99, timeout: 1000 });
  }).toPass({ timeout: 20_000 });
}

/** What is wrong with the layout, in words. */
export function layoutFaults(page) {
  return page.evaluate(async () => {
    const TARGET = 44;
    const CONTROLS =
      "a[href], button, input, select, textarea, summary, [role=button], [role=radio], [role=tab]";
    const root = document.documentElement;

    const name = (element) => {
      const label = element.ariaLabel || element.textContent.trim().slice(0, 30);
      return `<${element.localName} class="${element.getAttribute("class") ?? ""}"> “${label}”`;
    };
    const ancestors = (element) =>
      element.parentElement ? [element.parentElement, ...ancestors(element.parentElement)] : [];
    const scrolls = (element, axis) => {
      const overflow = (of) => getComputedStyle(of)[axis];
      if (element !== root) return /auto|scroll/.test(overflow(element));
      return ![root, document.body].some((of) => /hidden|clip/.test(overflow(of)));
    };
    const shownShare = (element) =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver(([entry]) => {
          observer.disconnect();
          resolve(entry.intersectionRatio);
        });
        observer.observe(element);
      });
    const coverOf = (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const reach = TARGET / 3;
      return [
        [0, 0],
        [-reach, 0],
        [reach, 0],
        [0, -reach],
        [0, reach],
      ]
        .map(([x, y]) => document.elementFromPoint(left + width / 2 + x, top + height / 2 + y))
        .find((hit) => hit && !element.contains(hit) && !hit.contains(element));
    };
    const obstacle = async (element) => {
      if ((await shownShare(element)) < 0.97) return `${name(element)} is cut off`;
      const cover = coverOf(element);
      return cover && `${name(element)} is covered by ${name(cover)}`;
    };
    // Scripts can scroll boxes that a player can't, so those are put back before looking.
    const obstacleAfterScrolling = async (element) => {
      const boxes = ancestors(element).map((box) => ({
        box,
        left: box.scrollLeft,
        top: box.scrollTop,
      }));
      const putBack = ({ box, left, top }) => box.scrollTo({ left, top, behavior: "instant" });
      element.scrollIntoView({ block: "center", behavior: "instant" });
      boxes.filter(({ box }) => !scrolls(box, "overflowY")).forEach(putBack);
      const found = await obstacle(element);
      boxes.forEach(putBack);
      return found;
    };

    const faults = [root, ...document.body.querySelectorAll("*")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1 && scrolls(box, "overflowX"))
      .map((box) => `${name(box)} scrolls sideways`);

    const modals = [...document.querySelectorAll("dialog:modal")];
    const scope =
      modals.findLast((modal) => modal.contains(document.activeElement)) ??
      modals.at(-1) ??
      document;
    const targets = [...scope.querySelectorAll(CONTROLS)]
      .map(
        (control) =>
          (control.matches("[type=radio], [type=checkbox], [type=file]") && control.labels[0]) ||
          control,
      )
      .filter(
        (target) =>
          target.checkVisibility({ visibilityProperty: true }) && !target.closest("[inert]"),
      );

    for (const target of targets) {
      const { width, height } = target.getBoundingClientRect();
      if (Math.min(width, height) < TARGET - 0.5) {
        faults.push(`${name(target)} is only ${Math.round(width)}x${Math.round(height)}`);
      }
    }
    const obstacles = await Promise.all(targets.map(obstacle));
    for (const target of targets.filter((_, index) => obstacles[index])) {
      faults.push(await obstacleAfterScrolling(target));
    }
    return faults.filter(Boolean);
  });
}
