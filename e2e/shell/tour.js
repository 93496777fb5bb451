import { tour as lastHand } from "../last-hand/tour.js";
import { button, follow, press, steps } from "../screens/steps.js";
import { SCREENS } from "../support/index.js";

const lobby = follow("", button("Record of play"));
const door = (page) => page.getByRole("link", { name: /^(Play|Resume).*: Midnight Table$/ });
const played = steps(lastHand.ending, lastHand.table, lobby);

export const tour = {
  // A door's link reaches, unseen, over its title.
  boxes: { stacked: ".door__text" },
  sizes: Object.keys(SCREENS),
  screens: {
    "a first visit": { reach: lobby, main: door },
    "a later visit": { reach: played, sizes: [] },
    Settings: { reach: lobby, open: press("Settings") },
    "Record of play": { reach: played, open: press("Record of play"), sizes: [] },
  },
};
