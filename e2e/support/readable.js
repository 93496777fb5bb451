import { expect } from "@playwright/test";

import { settle } from "./motion.js";

/**
 * Fails on text that is drawn under 11 px, over other text or behind a panel. With a modal open,
 * only its text counts. `apart` selects boxes of which no two may overlap, and `stacked` selects
 * what overlaps on purpose, such as a fan of cards.
 */
export async function expectReadable(page, selectors) {
  const { width, height } = page.viewportSize();
  await expect(async () => {
    await settle(page);
    expect(await readingFaults(page, selectors), `faults at ${width}x${height}`).toEqual([]);
  }).toPass({ timeout: 10_000 });
}

/** What can't be read, in words. */
export function readingFaults(page, { apart = ":not(*)", stacked = ":not(*)" } = {}) {
  return page.evaluate(findFaults, { apart, stacked });
}

function findFaults({ apart, stacked }) {
  const SMALLEST = 11;
  /** Boxes may share this many pixels, as borders and rounding make them do. */
  const SLACK = 2;

  const name = (element) => {
    const text = element.textContent.trim().slice(0, 30);
    return `<${element.localName} class="${element.getAttribute("class") ?? ""}"> “${text}”`;
  };
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const barOf = (element) =>
    element &&
    (getComputedStyle(element).position === "sticky" ? element : barOf(element.parentElement));
  /** What lies under a bar that sticks can be scrolled out from under it. */
  const scrollTogether = (a, b) => barOf(a) === barOf(b);
  const pairs = (items) => items.flatMap((a, index) => items.slice(0, index).map((b) => [b, a]));

  /** What is left of `box` inside `element` and the boxes around it that clip. */
  const clip = (box, element) => {
    if (element === document.body || !element) return box;
    const { overflow, position } = getComputedStyle(element);
    const left = overflow === "visible" ? box : common(box, element.getBoundingClientRect());
    return position === "fixed" ? left : clip(left, element.parentElement);
  };
  const drawnSize = (element) => {
    let matrix = element.getScreenCTM?.();
    if (!matrix) {
      matrix = new DOMMatrix();
      for (let box = element; box; box = box.parentElement) {
        const { transform, scale } = getComputedStyle(box);
        const factor = parseFloat(scale) || 1;
        matrix = new DOMMatrix(transform).scale(factor).multiply(matrix);
      }
    }
    return parseFloat(getComputedStyle(element).fontSize) * Math.hypot(matrix.c, matrix.d);
  };
  /** A box for each line, without the empty bands above and below the letters. */
  const linesOf = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    return [...range.getClientRects()]
      .map(({ left, right, top, bottom, height }) => {
        const letters = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
        return clip(letters, node.parentElement);
      })
      .filter(hasArea);
  };
  const isPanel = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const alpha = Number(backgroundColor.match(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/)?.[1] ?? 1);
    // A gradient with no words of its own is lighting.
    const isPainted = alpha > 0.5 || (backgroundImage !== "none" && element.textContent.trim());
    return isPainted && isShown(element) && !element.closest(stacked);
  };
  const panelOver = ({ element, lines }) =>
    lines
      .flatMap(({ left, right, top, bottom }) =>
        [left + SLACK, (left + right) / 2, right - SLACK].flatMap((x) => {
          const stack = document.elementsFromPoint(x, (top + bottom) / 2);
          return stack.slice(0, Math.max(0, stack.indexOf(element)));
        }),
      )
      .find(
        (over) =>
          !element.contains(over) &&
          !over.contains(element) &&
          isPanel(over) &&
          scrollTogether(element, over),
      );

  const modals = [...document.querySelectorAll("dialog:modal")];
  const scope =
    modals.findLast((modal) => modal.contains(document.activeElement)) ??
    modals.at(-1) ??
    document.body;
  const texts = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    const lines = data.trim() && isShown(element) ? linesOf(walker.currentNode) : [];
    if (lines.length > 0) texts.push({ element, lines });
  }

  const faults = texts
    .map(({ element }) => ({ element, size: drawnSize(element) }))
    .filter(({ size }) => size < SMALLEST - 0.05)
    .map(({ element, size }) => `${name(element)} is only ${size.toFixed(1)} px`);

  const flat = texts.filter(({ element }) => !element.closest(stacked));
  const boxes = [...scope.querySelectorAll(apart)].filter(isShown).map((element) => ({
    element,
    lines: [clip(element.getBoundingClientRect(), element.parentElement)],
  }));
  const isNested = ([a, b]) => a.element.contains(b.element);
  for (const [a, b] of [...pairs(flat), ...pairs(boxes).filter((pair) => !isNested(pair))]) {
    const meet = a.lines.some((one) => b.lines.some((other) => hasArea(common(one, other))));
    if (meet && scrollTogether(a.element, b.element)) {
      faults.push(`${name(a.element)} overlaps ${name(b.element)}`);
    }
  }

  // Only what takes the pointer can be found at a point.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  for (const text of flat) {
    const panel = panelOver(text);
    if (panel) faults.push(`${name(text.element)} is behind ${name(panel)}`);
  }
  document.adoptedStyleSheets.pop();
  return [...new Set(faults)];
}
