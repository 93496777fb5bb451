// Every screen of the site. A mode lists its own in the `tour.js` of its folder.
//
// A tour:
//   link     opens its setup screen
//   begin    finds the button there that deals; none if the link deals at once
//   table    a step to a sitting under way
//   ending   a step to a finished one
//   again    finds the ending's main button
//   slot     where its sitting is stored, if a friend can be challenged to it
//   screens  the rest, by name
//   boxes    what `readingFaults` is told
//   twins    what `keyboardFaults` is told
//   sizes    which of SCREENS to try beyond the usual
//
// A screen:
//   reach    a step from an empty browser to a place that a reload comes back to
//   pick     a step there that a reload may forget, such as selecting a card
//   open     a step there that opens a dialog, which Escape must close
//   main     finds the button that must be in view without scrolling; a dialog's is Close

import { tour as after_hours } from "../after-hours/tour.js";
import { tour as cases } from "../cases/tour.js";
import { tour as last_hand } from "../last-hand/tour.js";
import { tour as long_night } from "../long-night/tour.js";
import { tour as midnight_table } from "../midnight-table/tour.js";
import { tour as lobby } from "../shell/tour.js";
import { tour as story } from "../story/tour.js";
import { challengeScreens } from "./challenges.js";
import { button, follow, press, steps } from "./steps.js";

/** By the name of their part of the site. */
export const TOURS = { lobby, last_hand, long_night, midnight_table, after_hours, cases, story };

/** A tour's own screens, and those that the shell gives every mode. */
export function screensOf(tour) {
  const { boxes, twins, sizes } = tour;
  const own = { ...(tour.link && everyModes(tour)), ...tour.screens };
  return {
    ...mapValues(
      { ...(tour.link && shellDialogs(tour)), ...(tour.slot && challengeScreens(tour)) },
      (screen) => ({ boxes, ...screen }),
    ),
    ...mapValues(own, (screen) => ({ boxes, twins, sizes, ...screen })),
  };
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

function everyModes({ link, begin, ending, again }) {
  return {
    setup: { reach: follow(link, begin), main: begin },
    ending: { reach: ending, main: again },
  };
}

function shellDialogs({ link, begin, table, ending }) {
  const setup = follow(link, begin);
  return {
    "How to play": { reach: setup, open: press("How to play") },
    Settings: { reach: table, open: fromMenu("Settings") },
    "Start anew": { reach: steps(table, setup), open: press(begin), main: button("Start anew") },
    Review: { reach: ending, open: press(/^Review /) },
  };
}

/** Presses a button that some tables keep in their menu. */
const fromMenu = (name) => async (page) => {
  if (!(await button(name)(page).isVisible())) await press("Menu")(page);
  await press(name)(page);
};
