import { button, follow, press, steps } from "../screens/steps.js";
import { openCase } from "./driver.js";

const type = (keys) => (page) => page.keyboard.type(keys);
const name = button("Name the Mafia");
const again = button("Next case");

// Case 34 is the largest.
const table = steps(
  (page) => openCase(page, "number=34"),
  type("1t"),
  (page) => page.keyboard.press("Escape"),
);
const ending = steps(table, type("4g6m7m"), press(name), (page) => again(page).waitFor());
const menu = follow("cases", button(/^Case 1,/));

export const tour = {
  link: "cases",
  begin: button(/^Case 1,/),
  table,
  ending,
  slot: "cases",
  again,
  boxes: { apart: ".cs-row, .cs-seat, .cs-actions" },
  // A seat does what its report does.
  twins: ".cs-seat",
  sizes: ["phone"],
  screens: {
    setup: { reach: menu },
    "Start anew": {
      reach: table,
      pick: press("Menu"),
      open: press(/^Case 1,/),
      main: button("Start anew"),
    },
    "a new case": { reach: steps(menu, press(/^Case 1,/)), main: name },
    "a supposition": { reach: steps(table, type("s2m7t")), main: name },
    "a hint": { reach: steps(table, press("Hint")), main: name },
    // The proof is this mode's Review.
    Review: { reach: ending, pick: press("See the proof"), main: button("Next step") },
  },
};
