import { MidnightTable } from "../midnight-table/driver.js";

/** The main buttons that stay off until a seat has been picked. */
const WANT_A_SEAT = ["Confirm action", "File report", "Open voting", "Lock vote"];

/** Plays After Hours as a player does: by reading the screen and pressing what is on it. */
export class AfterHours extends MidnightTable {
  felt = this.page.getByRole("region", { name: "On the felt" });

  /** Picks a lit fact, and one that lights up with it, in the notebook or on the slips. */
  async argue() {
    const lit = this.page.locator("[data-glow=bright]:visible").first();
    await this.use(lit);
    const advice = await this.felt.getByText(/Add a lit fact|My word would/).textContent();
    await this.use(advice.startsWith("Add") ? lit : this.button("My word"));
  }

  open(parameters = {}) {
    return super.open({ deck: "after-hours", ...parameters });
  }

  /** Waits until the player is asked something, and returns the main button's label, or "over". */
  async asked() {
    const label = await this.page.waitForFunction((wantASeat) => {
      if (document.querySelector(".mt-ending")) return "over";
      const main = document.querySelector(".mt-action .mt-answers > :first-child");
      const label = main?.textContent.trim();
      const isWaiting = main?.ariaDisabled === "false" || wantASeat.includes(label);
      return isWaiting && label;
    }, WANT_A_SEAT);
    return label.jsonValue();
  }

  /** Starts a match, and looks at the card. */
  async deal(parameters) {
    await this.start(parameters);
    await this.use(this.button("Reveal role"));
  }

  use(control) {
    return this.input === "keyboard" ? control.press("Enter") : control.click();
  }

  /** Picks as many seats as the main button needs, from the last seat back. */
  async pickSeats() {
    const free = this.page.locator(
      ".mt-seat[aria-disabled=false][aria-pressed=false]:not(.you, .out)",
    );
    while (await this.mainButton.isDisabled()) await this.use(free.last());
  }

  /** Makes the plainest move at each step, until the main button reads `label`. */
  async playUntil(label, onStep) {
    for (let asked = await this.asked(); asked !== label; asked = await this.asked()) {
      if (asked === "over") throw new Error(`the match ended before “${label}”`);
      await onStep?.(asked);
      await this.pickSeats();
      await this.use(this.mainButton);
    }
  }
}
