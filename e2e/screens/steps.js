// What tours are written with.

/** Makes a finder of the button with this name, in the top dialog if one is open. */
export const button = (name) => (page) =>
  page
    .locator("dialog:modal, body:not(:has(dialog:modal))")
    .last()
    .getByRole("button", { name, exact: typeof name === "string" })
    .first();

/** Makes a finder of the first match of a selector. */
export const first = (selector) => (page) => page.locator(selector).first();

/** Makes a step that presses each of these by keyboard: a button's name, or a finder. */
export const press =
  (...controls) =>
  async (page) => {
    for (const control of controls) {
      const find = typeof control === "function" ? control : button(control);
      await find(page).and(page.locator(":visible:not([aria-disabled=true])")).press("Enter");
      // The page may move the focus in the next frame, which must not be in the next press.
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };

/** Makes one step of several. */
export const steps =
  (...all) =>
  async (page) => {
    for (const step of all) await step(page);
  };

/** Makes a step that follows a link, and waits for what `ready` finds. */
export const follow = (link, ready) => async (page) => {
  await page.goto(`./#/${link}`);
  await ready(page).waitFor();
};

/** Makes a function that works out its value once, when first asked. */
export function once(make) {
  let value;
  return () => (value ??= make());
}
