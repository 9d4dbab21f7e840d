/**
 * All that the Normal player believes. Weights are in PP, but for those marked "levels": a level
 * is what one more point in an average trait will earn over the rest of the game.
 */
export const NORMAL_WEIGHTS = {
  /** How far above the lowest trait another can be and still matter, and how that widens with each turn left. */
  spread: 1,
  spreadPerTurn: 0.7,
  /** Points kept in hand, because crises drain these traits. */
  economyReserve: 4,
  socialReserve: 2,
  defenceReserve: 1,
  /** A point of ECO as money to spend, beyond its part in the lowest trait. */
  cash: 0.3,
  /** Levels: a Disengagement Point. */
  disengagement: 0.8,
  /** How much of a rival's gain counts as our loss, and the lead in PP that marks out a leader. */
  rivalry: 0.6,
  leadScale: 40,

  /** Levels: drawing a card, and being allowed to play another. */
  draw: 0.5,
  extraPlay: 2,
  /** The share of its worth that a card has when it will not be played this turn. */
  spareCard: 0.2,

  /** Levels: a war that stays open, by what its next turn is bound to. */
  warOpen: -3,
  warBoundToFight: -3.5,
  warAfterDisaster: -3.5,
  warAfterVictory: 1.5,
  /** Levels: each point of an open war's strategic value. */
  warValue: 0.6,
  /** Levels: what it will take to be rid of an Economic crisis later. */
  economicCure: 7,
  /** Levels: each point of a Disaster left to pay, and each End phase that it lasts. */
  disasterPoint: -1,
  disasterToll: -2,
  /** Levels: a Standard of Living card or a Crime that stays open. */
  livingOpen: -2,
  crimeOpen: -3,
  /** Levels: each +1 left for the next roll. */
  bonus: 0.2,
  /** Open crises and reserves matter less over this many last turns. */
  fadeTurns: 3,

  /** Levels: the least gain that makes a trade worth taking, and the least that prompts an offer. */
  tradeMargin: 0.1,
  offerMargin: 1.5,
  /** The chance in 100 of making an offer when there is a good one. */
  offerPercent: 20,
}

export type Weights = typeof NORMAL_WEIGHTS
