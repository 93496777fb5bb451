import { expect } from "../support/index.js";

/** Card names, from the one that a player most wants to play to the one they least want to. */
export const TO_WIN = ["ATTACK", "CHAOS", "STEAL", "REPAIR", "DEFENSE", "REFLECT", "TRAP"];
/** With no card to play, the driver passes. */
export const TO_LOSE = [];

/** Plays LAST HAND by pressing what a player presses. */
export class LastHand {
  /** `input` is "mouse", "touch" or "keyboard". */
  constructor(page, input = "mouse") {
    this.page = page;
    this.input = input;
    this.cards = page.getByRole("group", { name: "Your hand" }).getByRole("button");
    this.log = page.getByRole("log", { name: "Combat log" });
    this.board = page.getByRole("region", { name: "Survival board" }).getByRole("listitem");
    this.table = page.getByRole("group", { name: "Table", exact: true });
    this.turn = page.locator(".lh-turn");
    this.note = page.locator(".lh-note");
    this.pass = this.button("PASS");
    this.skip = this.button("Skip to the end");
    this.play = page.getByRole("button", { name: /^Play [A-Z]/ });
    this.result = page.getByRole("dialog", { name: /YOU SURVIVED|TABLE LOST/ });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Opens the setup screen from a link with these parameters. The pace is instant unless named. */
  async open(parameters = {}) {
    await this.page.goto(
      `./#/last-hand?${new URLSearchParams({ pace: "instant", ...parameters })}`,
    );
    await this.button("PLAY").waitFor();
  }

  async start(parameters) {
    await this.open(parameters);
    await this.press(this.button("PLAY"));
    await this.nextDecision();
  }

  /** Clicks or taps a control, or reaches it with Tab and presses Enter. */
  async press(control) {
    if (this.input === "mouse") return control.click();
    if (this.input === "touch") return control.tap();
    for (let tabs = 0; tabs < 30; tabs++) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await this.page.keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
    await this.page.keyboard.press("Enter");
  }

  /** Waits until the player can do something: "turn", "out" while the match goes on, or "over". */
  async nextDecision() {
    const found = await this.page.waitForFunction(() => {
      if (document.querySelector("dialog[open] .lh-finale")) return "over";
      if (document.querySelector(".lh-slot[aria-disabled=false]")) return "turn";
      return document.querySelector(".lh-prompt")?.textContent === "Skip to the end" && "out";
    });
    return found.jsonValue();
  }

  /** A seat's name plate. */
  plate(seat) {
    return this.table.locator(".lh-plate").nth(seat);
  }

  hand() {
    return this.cards.evaluateAll((cards) => cards.map((card) => card.ariaLabel.split(":")[0]));
  }

  /** Every seat's HP, as the survival board shows it. */
  async hp() {
    return (await this.page.locator(".lh-board .lh-hp").allTextContents()).map((hp) =>
      parseInt(hp),
    );
  }

  lines() {
    return this.log.locator("p").allTextContents();
  }

  async select(slot) {
    if (this.input === "keyboard") return this.page.keyboard.press(String(slot + 1));
    // A tap hard upon the one that played this slot counts as part of it, and is ignored.
    const card = this.cards.nth(slot);
    while ((await card.getAttribute("aria-pressed")) !== "true") await this.press(card);
  }

  async playCard(slot) {
    if (this.input === "mouse") return this.cards.nth(slot).dblclick();
    await this.select(slot);
    if (this.input === "keyboard") await this.page.keyboard.press("Enter");
    else await this.press(this.cards.nth(slot));
  }

  /** Plays the first card of `liking` that is in the hand, or passes. */
  async takeTurn(liking = TO_WIN) {
    const hand = await this.hand();
    const card = liking.find((name) => hand.includes(name));
    if (card) await this.playCard(hand.indexOf(card));
    else if (this.input === "keyboard") await this.page.keyboard.press("p");
    else await this.press(this.pass);
  }

  /** Takes turns until the player has no more, and returns "out" or "over". */
  async playOn(liking) {
    for (;;) {
      const decision = await this.nextDecision();
      if (decision !== "turn") return decision;
      await this.takeTurn(liking);
    }
  }

  /** Plays and watches until the final modal, and returns its title. */
  async finish(liking) {
    await this.playOn(liking);
    await this.result.waitFor();
    return this.result.getByRole("heading").textContent();
  }

  /** The record that "Download match" saves from the final modal. */
  async download() {
    const download = this.page.waitForEvent("download");
    await this.press(this.result.getByRole("button", { name: "Download match" }));
    return (await download).path();
  }
}
