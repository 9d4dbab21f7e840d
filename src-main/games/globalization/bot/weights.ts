/** A bot's opinions. Sums are in $M. */
export interface Weights {
  /** The turns of income that it expects at the start. They dwindle as anyone nears the knock. */
  horizon: number
  /** The cash that a drawn card brings. */
  cardCash: number
  /** What a drawn card is worth beyond that: it may be an Action card, and Action cards bring companies. */
  cardPromise: number
  /** An Action card that is kept for later. */
  actionCard: number
  /** The share of a public company's value that a Broker in hand stands for. */
  reclaim: number
  /** A Perceived Value card that has no combination yet. */
  idleCard: number
  /** Each company in play for its combinations, for those that it may yet complete. */
  companyPromise: number
  /** An office, for the auctions that it opens. */
  officeReach: number
  /** All nine offices, felt more as the last draws near. */
  presencePull: number
  /** The share of a rival's gain that counts as a loss. */
  rivalry: number
  /** The extra cost of each $1M that cash does not cover, at the start and as the knock nears. */
  earlyDebt: number
  lateDebt: number
  /** The debt at which that cost has doubled. */
  heavyDebt: number
  /** How near a rival must be to the knock, from 0 to 1, before it keeps cash back for its last expenses. */
  alarm: number
  /** The share of an average draw that it then counts on. */
  trustInDraw: number
  /** The cash that it likes to have once its debt is paid. */
  reserve: number
  /** The cost of each $1M by which it would fall short of `cushion` even after taking every company public. */
  insolvency: number
  cushion: number
  /** What net worth beyond the knock counts for, while debt still stands in the way. */
  surplus: number
  /** Being able to knock. */
  knockInReach: number
  /** The share of a company's worth that is left once rivals have bid for it. */
  contested: number
  /** How far a raise goes from the lowest bid toward its limit. */
  jump: number
}

export const NORMAL_WEIGHTS: Weights = {
  horizon: 3,
  cardCash: 4.6,
  cardPromise: 20,
  actionCard: 8,
  reclaim: 0.6,
  idleCard: 15,
  companyPromise: 35,
  officeReach: 20,
  presencePull: 70,
  rivalry: 0.75,
  earlyDebt: 0.2,
  lateDebt: 2.5,
  heavyDebt: 70,
  alarm: 0.45,
  trustInDraw: 0.5,
  reserve: 25,
  insolvency: 2,
  cushion: 40,
  surplus: 0.5,
  knockInReach: 300,
  contested: 0.5,
  jump: 0.25,
}
