import type { Habit } from '../../../../engine/coach.ts'
import type { Action } from '../../rules/moves/index.ts'

type Habits = Partial<Record<Action['type'], Habit>>

const habitOf = (icon: string, title: string, advice: string): Habit => ({ icon, title, advice })

/** By Hard's move, which the player left unmade. */
const MISSED: Habits = {
  buildOffice: habitOf(
    'office',
    'put off opening offices',
    'Open them early. You can buy a company only where you have an office.',
  ),
  buildFactory: habitOf(
    'factory',
    'left factories unbuilt',
    'A factory adds a card to each draw, and its price stays in your net worth.',
  ),
  goPublic: habitOf(
    'public',
    'left an IPO unused',
    'Go public for the cards. The company still counts in your Power Combinations.',
  ),
  privateAuction: habitOf(
    'private',
    'held cards instead of private auctions',
    'Spend a spare card on one. Nobody can outbid you there.',
  ),
  broker: habitOf(
    'broker',
    'left a Broker in your hand',
    'Use it to reclaim your own company free, or to break a rival’s combination.',
  ),
  sue: habitOf('lawyer', 'left a Lawyer in your hand', 'Sue the leader. You gain a card, and they lose one.'),
  placeDisaster: habitOf(
    'disaster',
    'left a Disaster in your hand',
    'Place it where rivals have offices and you have none. It halves their draw.',
  ),
  clearDisaster: habitOf(
    'clear',
    'let a Disaster halve your draw',
    'Clear it with a Disaster card of your own.',
  ),
  repay: habitOf(
    'debt',
    'left debt unpaid',
    'Repay before you end the turn. Debt bars both the knock and the win.',
  ),
  knock: habitOf(
    'knock',
    'put off the knock',
    'Knock while you lead. It adds a bonus, and leaves each rival one turn.',
  ),
  buy: habitOf(
    'companies',
    'turned down good companies',
    'Judge a company by the Power Combinations that it makes, and not by its price.',
  ),
  bid: habitOf(
    'auction',
    'dropped out of auctions too soon',
    'Bid on while the company adds more to you, or to the rival, than it costs.',
  ),
  insure: habitOf('insurance', 'left Insurance unused', 'Play it when a Disaster would halve a large draw.'),
}

/** By the player's move, where Hard would have held back or made another of its kind. */
const MADE: Habits = {
  buildOffice: habitOf(
    'office',
    'opened offices that did too little',
    'Open one where the deck still holds companies that fit your own.',
  ),
  buildFactory: habitOf(
    'factory',
    'built factories that did too little',
    'Keep the cash for offices and companies, which make Power Combinations.',
  ),
  goPublic: habitOf(
    'public',
    'chose the wrong IPO',
    'Rivals can count a public company too. Pick one that draws many cards and fits none of theirs.',
  ),
  privateAuction: habitOf(
    'private',
    'spent the wrong cards on private auctions',
    'Hold one when your offices cover much of the deck, and pay with the card that you need least.',
  ),
  broker: habitOf(
    'broker',
    'spent Brokers on the wrong companies',
    'Keep one for a company that you need, or that a rival does.',
  ),
  sue: habitOf(
    'lawyer',
    'brought lawsuits that did too little',
    'A Lawyer also defends you, or buys a private auction.',
  ),
  placeDisaster: habitOf(
    'disaster',
    'placed Disasters that did too little',
    'Aim at the leader’s draw, and stay clear of your own offices.',
  ),
  knock: habitOf(
    'knock',
    'knocked too soon',
    'Each rival gets one more turn. Build a lead that it cannot undo.',
  ),
  buy: habitOf(
    'debt',
    'bought what you could not afford',
    'Count next turn’s expenses first. Debt that an IPO cannot clear only grows.',
  ),
  bid: habitOf(
    'auction',
    'bid too much',
    'Set a limit from what the company adds to your Power Combinations, and stop there.',
  ),
  chooseCompany: habitOf(
    'auction',
    'put up the wrong company',
    'Put up one that fits yours, or else one that no rival can use.',
  ),
}

const PAYING = habitOf(
  'capital',
  'paid in a costly way',
  'Spend idle Perceived Value cards first, keep those that score, and borrow only what you must.',
)

export function habit(chosen: Action, better: Action): Habit {
  if (chosen.type === better.type) return (chosen.type === 'buy' ? undefined : MADE[chosen.type]) ?? PAYING
  const made = MADE[chosen.type]
  // Hard repays once nothing else is worth doing, so a move made instead was one too many.
  return (better.type === 'repay' ? made : undefined) ?? MISSED[better.type] ?? made ?? PAYING
}
