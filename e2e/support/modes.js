const button = (name) => (page) => page.getByRole("button", { name, exact: true });

/** Every game and mode: a link to it, the parts of the site that it waits for, and what shows once it can be played. */
export const MODES = [
  { title: "LAST HAND", parts: ["last_hand"], link: "last-hand?seed=1", ready: button("PLAY") },
  {
    title: "The Long Night",
    parts: ["long_night"],
    link: "long-night?seed=1",
    ready: button("Begin the night"),
  },
  {
    title: "Midnight Table",
    parts: ["midnight_table"],
    link: "midnight-table?seed=1",
    ready: button("Start match"),
  },
  {
    title: "After Hours",
    parts: ["after_hours"],
    link: "midnight-table?deck=after-hours&seed=1",
    ready: button("Start match"),
  },
  {
    title: "Cases",
    parts: ["cases", "cases_table"],
    link: "cases?number=1",
    ready: button("Name the Mafia"),
  },
  { title: "The Late Mr Morrow", parts: ["story"], link: "story?seed=1", ready: button("Knock") },
];
