// What the keyboard and forced colours need of a screen's controls.

/**
 * What the keyboard can't do on this screen, in words. It walks the screen with Tab. `twins`
 * selects controls that Tab may pass by, since another does the same.
 */
export async function keyboardFaults(page, twins = ":not(*)") {
  const probe = await page.evaluateHandle(makeProbe);
  const most = await probe.evaluate((it) => it.beginWalk());
  // Asking after each press would double the cost.
  for (let presses = 0; presses < most; presses++) await page.keyboard.press("Tab");
  return probe.evaluate((it, twins) => [...it.endWalk(twins), ...it.unseenFocus()], twins);
}

/** What can't be made out while colours are forced, in words. A key must have been pressed. */
export async function forcedColourFaults(page) {
  const probe = await page.evaluateHandle(makeProbe);
  return probe.evaluate((it) => [...it.unseenEdges(), ...it.unseenStates(), ...it.unseenFocus()]);
}

/** Runs in the page. With a modal open, only its controls count. */
function makeProbe() {
  const CONTROLS =
    "a[href], button, input, select, textarea, summary, [role=button], [role=radio], [role=tab]";
  const STATES = ["aria-pressed", "aria-selected", "aria-checked", "aria-current"];

  const modals = [...document.querySelectorAll("dialog:modal")];
  const modal = modals.findLast((it) => it.contains(document.activeElement)) ?? modals.at(-1);
  const scope = modal ?? document.body;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (selector) =>
    [...scope.querySelectorAll(selector)].filter((it) => isShown(it) && !it.closest("[inert]"));
  const controls = all(CONTROLS).filter((control) => !control.disabled);
  const focused = document.activeElement;

  const faceOf = (control) => control.labels?.[0] ?? control;
  const name = (element) => {
    const label = element.ariaLabel || faceOf(element).textContent.trim().slice(0, 30);
    return `<${element.localName} class="${element.getAttribute("class") ?? ""}"> “${label}”`;
  };
  const isClear = (colour) => /^rgba\(.*, 0\)$|\/ 0\)$/.test(colour);

  /** The styles of all that draws a control. */
  const stylesOf = (control) =>
    [faceOf(control), ...faceOf(control).querySelectorAll(":not(svg *)")]
      .filter((part) => part.checkVisibility({ opacityProperty: true }))
      .flatMap((part) => [null, "::before", "::after"].map((it) => getComputedStyle(part, it)))
      .filter((style) => style.content !== "none" && style.display !== "none");
  const linesOf = (style) =>
    ["outline", "borderTop", "borderBottom", "borderLeft"]
      .map((line) => ["Style", "Width", "Color"].map((trait) => style[line + trait]))
      .filter(([kind, width, colour]) => kind !== "none" && width !== "0px" && !isClear(colour));
  /** Forced colours leave a fill only to what opts out of them. */
  const lookOf = (control) =>
    [getComputedStyle(control.parentElement), ...stylesOf(control)]
      .map((style) => {
        const fill = style.forcedColorAdjust === "none" ? style.backgroundColor : "";
        return [linesOf(style), style.boxShadow, style.textDecorationLine, fill].join();
      })
      .join();

  function withoutTransitions(work) {
    const still = new CSSStyleSheet();
    still.replaceSync("*, ::before, ::after { transition: none !important }");
    document.adoptedStyleSheets.push(still);
    const found = work();
    document.adoptedStyleSheets.pop();
    return found;
  }

  function isInView(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const at = (down) => document.elementFromPoint(left + width / 2, top + height * down);
    return [0.1, 0.5, 0.9].some((down) => element.contains(at(down)));
  }

  const reached = new Set();
  const walkFaults = new Set();
  function noteFocus() {
    const now = document.activeElement;
    reached.add(now);
    if (modal && !modal.contains(now)) walkFaults.add("Tab leaves the dialog");
    if (controls.includes(now) && !isInView(faceOf(now)))
      walkFaults.add(`${name(now)} has the focus out of view`);
  }

  return {
    /** Says how many presses go once round. A box that scrolls takes one as well. */
    beginWalk() {
      addEventListener("keyup", noteFocus, true);
      const scrolls = (box) =>
        box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY);
      const isStop = (it) => it.tabIndex >= 0 || scrolls(it);
      const radios = all("[type=radio]");
      const groups = new Set(radios.map((radio) => radio.name));
      return all("*").filter(isStop).length - radios.length + groups.size + 2;
    },

    endWalk(twins) {
      removeEventListener("keyup", noteFocus, true);
      // The arrows lead from one radio to the rest of its group.
      const isReached = (control) =>
        [...reached].some(
          (it) => it === control || (control.type === "radio" && it.name === control.name),
        );
      const missed = controls.filter(
        (it) => !it.matches(`[aria-disabled=true], ${twins}`) && !isReached(it),
      );
      return [...walkFaults, ...missed.map((it) => `${name(it)} is not reached by Tab`)];
    },

    unseenFocus: () =>
      withoutTransitions(() => {
        const unseen = controls.filter((control) => {
          control.blur();
          const before = lookOf(control);
          control.focus({ preventScroll: true });
          return document.activeElement === control && lookOf(control) === before;
        });
        document.activeElement.blur();
        focused.focus({ preventScroll: true });
        return unseen.map((it) => `${name(it)} doesn't show its focus`);
      }),

    unseenEdges() {
      const hasEdge = (control) =>
        stylesOf(control).some((it) => linesOf(it).length > 0 || it.forcedColorAdjust === "none");
      const isNative = (control) => control.matches("a, summary, select, [type=range]");
      const edgeless = controls.filter((it) => !isNative(it) && !hasEdge(it));
      return edgeless.map((it) => `${name(it)} has no edge`);
    },

    /** Takes each state away for a moment, to see whether anything drew it. */
    unseenStates: () =>
      withoutTransitions(() => {
        const isUnseen = (control) => {
          const state = STATES.find((it) => (control.getAttribute(it) ?? "false") !== "false");
          if (!state && !control.checked) return false;
          const value = state ? control.getAttribute(state) : true;
          const set = (to) => (state ? control.setAttribute(state, to) : (control.checked = to));
          const chosen = lookOf(control);
          set(false);
          const plain = lookOf(control);
          set(value);
          return chosen === plain;
        };
        return controls.filter(isUnseen).map((it) => `${name(it)} doesn't show that it is chosen`);
      }),
  };
}
