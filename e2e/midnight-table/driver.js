export const NAMES = "You Avery Blair Casey Drew Ellis Finch Gray Harper Indigo".split(" ");

/** Plays Midnight Table as a player does: by reading the screen and pressing what is on it. */
export class MidnightTable {
  /** `input` is "mouse", "touch" or "keyboard". */
  constructor(page, input = "mouse") {
    this.page = page;
    this.input = input;
    this.seats = page.getByRole("group", { name: "Seats" }).getByRole("button");
    this.log = page.getByRole("log", { name: "Table talk" });
    this.rolePanel = page.getByRole("region", { name: "Your role" });
    this.actionPanel = page.getByRole("region", { name: "Action" });
    this.mainButton = this.actionPanel.locator(".mt-answers > :first-child");
    this.sentence = this.actionPanel.locator(".mt-sentence");
    this.spoken = this.log.locator(".mt-entry:has(.mt-face)").filter({ hasNotText: "Last words" });
    this.bar = page.locator(".mt-bar");
    this.setup = page.getByRole("dialog", { name: /^Midnight Table(: After Hours)?$/ });
    this.ending = page.getByRole("dialog", { name: /^(Town|Mafia) wins$/ });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  seat(name) {
    return this.seats.nth(NAMES.indexOf(name));
  }

  /** Opens the setup screen with link parameters such as `{ players: 6, role: "doctor" }`. */
  async open(parameters = {}) {
    const query = new URLSearchParams({ pace: "instant", ...parameters });
    await this.page.goto(`./#/midnight-table?${query}`);
    await this.setup.waitFor();
  }

  async openMoreOptions() {
    await this.setup.getByText("More options").click();
  }

  async start(parameters) {
    await this.open(parameters);
    await this.press(this.button("Start match"));
    await this.rolePanel.waitFor();
  }

  #enabled(control) {
    return control.and(this.page.locator(":not([aria-disabled=true])"));
  }

  async press(control) {
    if (this.input === "mouse") return control.click();
    if (this.input === "touch") return control.tap();
    await this.#enabled(control).press("Enter");
  }

  async pick(name) {
    if (this.input !== "keyboard") return this.press(this.seat(name));
    await this.#enabled(this.seat(name)).waitFor();
    await this.page.keyboard.press(String((NAMES.indexOf(name) + 1) % 10));
  }

  /** Waits until the match needs the player or is over, and says what the screen shows. */
  async look() {
    const screen = await this.page.waitForFunction(() => {
      const text = (selector, within = document) => within.querySelector(selector)?.textContent;
      const isOpen = (control) => control?.ariaDisabled === "false";
      const main = document.querySelector(".mt-answers > :first-child");
      const seats = [...document.querySelectorAll("button.mt-seat")];
      const names = (test) => seats.filter(test).map((seat) => text(".mt-name", seat));
      const isOver = Boolean(document.querySelector(".mt-ending"));
      const mustReveal = Boolean(document.querySelector(".mt-role .button--primary"));
      if (!main) return false;
      if (!isOver && !mustReveal && !isOpen(main) && !seats.some(isOpen)) return false;
      return {
        phase: text(".mt-pill b").replace(/ \d+$/, ""),
        round: Number(text(".mt-pill small").replace("Round ", "")),
        main: main.textContent,
        news: text(".mt-prompt h2").trim(),
        alive: names((seat) => text(".mt-status", seat) === "Alive"),
        choices: names(isOpen),
        mustReveal,
        isOver,
      };
    });
    return screen.jsonValue();
  }

  /** Does what the screen asks, and says nothing. `choose` picks among `screen.choices`. */
  async step(screen, choose = ({ choices }) => choices[0]) {
    if (screen.mustReveal) return this.press(this.button("Reveal role"));
    if (["Confirm action", "Lock vote"].includes(screen.main)) await this.pick(choose(screen));
    await this.press(screen.phase === "Discussion" ? this.button("Open voting") : this.mainButton);
  }

  /** Makes a statement, in the first way offered, and waits for the table's answers. */
  async say(verb, name) {
    await this.press(this.button(verb));
    if (name) await this.pick(name);
    await this.press(this.button("Say it"));
    return this.look();
  }

  /**
   * Plays on to a phase, named as the pill names it, or to a screen that passes a test. Fails if the
   * match ends first. `visit` sees every screen on the way.
   */
  async playUntil(goal, { choose, visit } = {}) {
    const isGoal = typeof goal === "string" ? ({ phase }) => phase === goal : goal;
    for (;;) {
      const screen = await this.look();
      await visit?.(screen);
      if (isGoal(screen)) return screen;
      if (screen.isOver) throw new Error(`the match ended before ${goal}`);
      await this.step(screen, choose);
    }
  }

  playToEnd(options) {
    return this.playUntil("Game over", options);
  }

  /** The log's lines, newest first. */
  lines() {
    return this.log.locator("p").allTextContents();
  }
}
