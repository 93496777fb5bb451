import { readFileSync } from "node:fs";

import { button, first, once, press, steps } from "../screens/steps.js";
import { knock, readUntil, recordedNight, resume } from "./driver.js";

const night = once(recordedNight);
const after = (count, screen) => (page) => resume(page, night().record, count(night()), screen);
/** The place of the first move that matches. */
const placeOf = ({ record }, pattern) => record.moves.findIndex(({ move }) => pattern.test(move));

/** The nights that are kept for good include one with a rematch. */
function offerOfARematch(page) {
  const frozen = new URL("../../crates/nightcap/tests/frozen/v3/story.jsonl", import.meta.url);
  const lines = readFileSync(frozen, "utf8").split("\n");
  const kept = JSON.parse(lines.find((line) => line.includes("choose rematch")));
  return resume(page, kept.record, placeOf(kept, /^choose rematch$/), ".choice >> nth=0");
}

const house = after(({ landingBefore }) => landingBefore(4));
const onward = button("Go on");
const mafiaButton = first(".mt-role .button--primary, .mt-answers > :first-child");

/** The first table whose moves are written after `kind`, before any is made. */
const booked = (kind, main, lesson = ".tip") => ({
  reach: after((it) => placeOf(it, new RegExp(`^${kind} `)), lesson),
  main,
});

export const tour = {
  link: "story?seed=1",
  begin: button("Knock"),
  table: knock,
  ending: after(({ end }) => end),
  twins: ".cs-seat",
  sizes: ["phone"],
  screens: {
    "a scene": { reach: steps(knock, press(onward)), main: onward },
    "a choice": { reach: steps(knock, press("Skip")), main: button(/Doctor/) },
    "So far": { reach: steps(knock, press("Skip")), open: press("So far") },
    Menu: { reach: house, open: press("Menu") },
    "a statement": {
      reach: steps(
        after(({ sceneAfter }) => sceneAfter(3)),
        (page) => readUntil(page, page.getByText("pairs still fit")),
      ),
      main: onward,
    },
    "the house": { reach: house, main: button("Take your seat") },
    "the notebook": { reach: steps(house, press(/^Notebook/)), main: button("Close notebook") },
    "a booked Mafia table": booked("standard", mafiaButton),
    "a booked card table": {
      ...booked("cards", first(".ln-controls .button--primary")),
      boxes: { apart: ".tip, .ln-dossier, .ln-badges, .lh-slot" },
    },
    "a booked case": booked("case", button(/^Name the/), ".cs-case[data-taught]"),
    "a booked After Hours table": booked("after-hours", mafiaButton),
    "a booked table's ending": {
      reach: after((it) => placeOf(it, /^case /) + 1, "dialog"),
      main: onward,
    },
    "a rematch": { reach: offerOfARematch },
  },
};
