const button = (name) => (page) => page.getByRole("button", { name, exact: true });

/** Every game and mode: a link to it, and what shows once it can be played. */
export const MODES = [
  { title: "LAST HAND", link: "last-hand?seed=1", ready: button("PLAY") },
  { title: "The Long Night", link: "long-night?seed=1", ready: button("Begin the night") },
  { title: "Midnight Table", link: "midnight-table?seed=1", ready: button("Start match") },
  {
    title: "After Hours",
    link: "midnight-table?deck=after-hours&seed=1",
    ready: button("Start match"),
  },
  { title: "Cases", link: "cases?number=1", ready: button("Name the Mafia") },
];
