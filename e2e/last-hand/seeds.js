/** Every seed that a test relies on, and for what. */
export const SEEDS = {
  /** The opening hand is ATTACK, TRAP, STEAL, CHAOS, DEFENSE, at any table. */
  mixedHand: 342,

  // These depend on how Casual rivals choose.

  /** By players: Classic matches that the driver's TO_WIN wins in few turns. */
  quickWin: { 2: 117, 3: 367, 4: 137 },
  /** By players: Classic matches in which a player who only passes is soon out. */
  quickLoss: { 2: 319, 3: 191, 4: 212 },
  /** Cutthroat duels in which the player holds ATTACK, and Vega answers a pass by setting this. */
  vegaSets: { trap: 19, reflect: 1 },
  /** Four Cutthroat seats leave alone a player who plays DEFENSE and then REFLECT. */
  holdsReflect: 133,
  /** Four Cutthroat seats play on into sudden death after a player who only passes is out. */
  longCutthroat: 2,
};
