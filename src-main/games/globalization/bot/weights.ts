/** A bot's opinions, as Normal holds them. Sums are in $M. */
export const NORMAL_WEIGHTS = {
  /** The turns of income that it expects at the start. They dwindle to `lastTurns` as anyone nears the knock. */
  horizon: 3,
  lastTurns: 1,
  /** Weights named `far` add this much for each $1,000M that the leader is still short of the knock. */
  farTurns: 0,
  /** The cash that a drawn card brings. */
  cardCash: 4.6,
  /** What a card of revenue is worth beyond that: it may be an Action card, and those bring companies. */
  cardPromise: 20,
  /** The same for a card drawn in an IPO: now, in the next turn, and in one that must wait for a Broker. */
  ipoPromise: 30,
  nextIpo: 0,
  listedIpo: 0,
  /** What each $1M that a turn adds to its cash is worth beyond that, since cash is what runs out. */
  cashFlow: 0,
  /** A turn under a Disaster, beyond the cards that it costs today. */
  blight: 0,
  /** The share of that harm that each further Disaster adds, since all must be cleared. */
  layers: 0,
  /** Action cards that are kept for later. */
  lawyer: 8,
  disaster: 8,
  broker: 8,
  /** What each gains as the knock nears, for a private auction in the last turn. */
  lateCard: 0,
  /** The share of a public company's value that a Broker in hand stands for. */
  reclaim: 0.6,
  /** A Perceived Value card that has no combination yet. */
  idleCard: 15,
  /** Each company, for the combinations that it may yet complete: at the start, and as the knock nears. */
  companyPromise: 35,
  latePromise: 0,
  /** Each industry that it can count, short of all six, and each rank. Most combinations ask for variety. */
  industry: 0,
  rank: 0,
  /** An office, for the auctions that it opens. */
  officeReach: 20,
  /** How much that grows with each rival after the first. */
  crowdedReach: 0,
  farReach: 0,
  /** An office in a region that all its rivals are in, which no Disaster can strike without striking them. */
  sharedRegion: 0,
  /** All nine offices, felt more as the last draws near. */
  presencePull: 70,
  /** How much it heeds the gain from building all the rest in this turn. */
  presencePlan: 0,

  /** The extra cost of each $1M that cash does not cover, at the start and as the knock nears. */
  earlyDebt: 0.2,
  lateDebt: 2.5,
  /** And more, as its own knock nears. */
  leadersDebt: 0,
  /** The debt at which that cost has doubled. */
  heavyDebt: 70,
  /** The cash that it likes to have once its debt is paid, and the share of its next IPO that it counts. */
  reserve: 25,
  farReserve: 0,
  crowdedReserve: 0,
  trustInIpo: 0,
  /** The cost of each $1M by which it would fall short of `cushion` even after taking every company public. */
  insolvency: 3,
  cushion: 100,
  farCushion: 0,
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
  /** How much further for each $1M of debt that the rival is unlikely to clear. */
  knockOnDebt: 0,

  /** The share of a rival's gain that counts as a loss, and how much of that falls on the leader. */
  rivalry: 0.75,
  focus: 0,
  /** In finding that leader, what it takes each card in a rival's hand to be worth. */
  hiddenCard: 0,
  /** How much that share grows with each rival after the first. */
  crowd: 0,
  /** After this round it loses interest in spoiling and races for the knock, so that a game does not drag on. */
  patience: Infinity,
  /** How much a rival's income counts, and a rival's coming within reach of the knock, or defaulting. */
  rivalIncome: 1,
  rivalKnock: 0,
  rivalDefault: 0,
  /** How much it heeds the combinations that rivals gain by its IPO, and lose by its Broker. */
  sharing: 1,
  withdrawal: 1,
  /** For each card of a public company's IPO: taking it from a rival who listed it, and listing it where one has an office. */
  poaching: 0,
  poachable: 0,
  /** The card that a lawsuit takes, and how many times that in its last turn. */
  suit: 24.6,
  lastSuit: 1,

  /** How much it trusts a private auction's gain, and the gain from the company beneath the top one. */
  privateAuction: 1,
  digging: 0,
  /** The same for any company further down that its Action cards can reach. */
  deepDigging: 0,
  /** The share of a coming company's gain that an office earns: on top, within its Action cards, or in the flip. */
  scoutTop: 0,
  scoutNext: 0,
  scoutFlip: 0,
  /** How much of that holds for companies that are still face down. */
  scoutUnseen: 1,
  /** How much more all those shares come to: as the knock nears, and in its last turn. */
  lateScout: 0,
  lastScout: 0,
  /** How many times as much it trusts a private auction in its last turn. */
  lastAuction: 1,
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
