export const CARDS_DRAWN = 5
export const OFFERS_A_TURN = 3
export const FREE_LEVELS = 1
export const CONVERSION = { spends: 2, gains: 1 }
export const PLAYS_A_TURN = 3
export const CRISES_FORESEEN = 5
export const HAND_LIMIT = 3
export const WAR_LIMIT = 4
/** The ECO that closes a Humanitarian Aid or Technology card. */
export const MARKERS_TO_CLOSE = 20
/** The D6 rolled for a Disaster's magnitude. */
export const MAGNITUDE_DICE = 2
/** The most that can be paid off one Disaster in an End phase. */
export const RECOVERY_A_TURN = 3
/** The D6 rolled for an Economic crisis's timer. */
export const TIMER_DICE = 2
/** The turns that a successful Financial Reform takes off the next Economic crisis. */
export const REFORM_DISCOUNT = 2

/** Ours: the extra starting PP of each step of a handicap. */
export const HANDICAP_PRESTIGE = [50, 80, 150]
