/** A bot's opinions, as Normal holds them. Sums are in $M. */
export const NORMAL_WEIGHTS = {
  /** The turns of income that it expects at the start. They dwindle to `lastTurns` as anyone nears the knock. */
  horizon: 3,
  lastTurns: 1,
  /** The cash that a drawn card brings. */
  cardCash: 4.6,
  /** What a card of revenue is worth beyond that: it may be an Action card, and those bring companies. */
  cardPromise: 20,
  /** The same for a card drawn in an IPO. */
  ipoPromise: 30,
  /** Action cards that are kept for later. */
  lawyer: 8,
  disaster: 8,
  broker: 8,
  /** The share of a public company's value that a Broker in hand stands for. */
  reclaim: 0.6,
  /** A Perceived Value card that has no combination yet. */
  idleCard: 15,
  /** Each company, for the combinations that it may yet complete: at the start, and as the knock nears. */
  companyPromise: 35,
  latePromise: 0,
  /** An office, for the auctions that it opens. */
  officeReach: 20,
  /** How much that grows with each rival after the first. */
  crowdedReach: 0,
  /** All nine offices, felt more as the last draws near. */
  presencePull: 70,

  /** The extra cost of each $1M that cash does not cover, at the start and as the knock nears. */
  earlyDebt: 0.2,
  lateDebt: 2.5,
  /** And more, as its own knock nears. */
  leadersDebt: 0,
  /** The debt at which that cost has doubled. */
  heavyDebt: 70,
  /** The cash that it likes to have once its debt is paid, and the share of its next IPO that it counts. */
  reserve: 25,
  trustInIpo: 0,
  /** The cost of each $1M by which it would fall short of `cushion` even after taking every company public. */
  insolvency: 3,
  cushion: 100,
  /** How near to the knock a rival must be before it keeps cash back for its last expenses. */
  alarm: 1000,
  /** The share of an average draw that it then counts on. */
  trustInDraw: 0.25,
  /** The cost of failing to meet those expenses. */
  defaulting: 200,
  /** What net worth beyond the knock counts for, while debt still stands in the way. */
  surplus: 0.5,
  /** Being able to knock now, and after one more IPO. */
  knockInReach: 300,
  knockInSight: 0,
  /** How far behind the richest rival it will still knock. */
  knockBehind: 1000,

  /** The share of a rival's gain that counts as a loss, and how much of that falls on the leader. */
  rivalry: 0.75,
  focus: 0,
  /** How much that share grows with each rival after the first. */
  crowd: 0,
  /** How much a rival's income counts, and a rival's coming within reach of the knock, or defaulting. */
  rivalIncome: 1,
  rivalKnock: 0,
  rivalDefault: 0,
  /** How much it heeds the combinations that rivals gain by its IPO, and lose by its Broker. */
  sharing: 1,
  withdrawal: 1,
  /** The card that a lawsuit takes. */
  suit: 24.6,

  /** How much it trusts a private auction's gain, and the gain from the company beneath the top one. */
  privateAuction: 1,
  digging: 0,
  /** The share of a coming company's gain that an office earns: on top, within its Action cards, or in the flip. */
  scoutTop: 0,
  scoutNext: 0,
  scoutFlip: 0,
  /** How much of that holds for companies that are still face down. */
  scoutUnseen: 1,
  /** How much sooner than its gain deserves it builds an office, goes public or holds a private auction. */
  officeFirst: 1,
  ipoFirst: 1,
  auctionFirst: 1,

  /** The share of a company's worth that is left once rivals have bid for it. */
  contested: 0.5,
  /** How much it minds putting up a company that a rival wants: when it cannot bid itself, and when it can. */
  gift: 1,
  exposure: 1,
  /** How much it will pay to keep a company from a rival. */
  denial: 1,
  /** The gain that it asks for each $1M that it bids above the printed value. */
  thrift: 0,
  /** How far a raise goes from the lowest bid toward its limit. */
  jump: 0.25,
}

export type Weights = typeof NORMAL_WEIGHTS

/** Easy looks one turn ahead, and only at its own books. It is as careful with debt as Normal. */
export const EASY_WEIGHTS: Weights = {
  ...NORMAL_WEIGHTS,
  horizon: 1,
  reclaim: 0,
  companyPromise: 0,
  rivalry: 0,
}
