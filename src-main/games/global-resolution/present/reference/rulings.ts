import { at } from '../../../../engine/lists.ts'
import type { Chapter, Entry } from '../../../../engine/reference.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { OPTIONAL_RULES } from '../../rules/optional-rules.ts'

/** Where the rulebook is silent. Ruling 1 comes first. */
const RULINGS = [
  'No trait or PP total falls below 0, and none has an upper limit.',
  'A price has to be met in full, or the choice is closed to you. A loss simply takes as much as you have.',
  'A total under 1 counts as the first row of its table, and a total over 20 as the last. High and Low are checked at the moment of the roll. You buy any bonus before rolling, and cannot buy more than makes the best result certain.',
  'Everyone begins with an empty hand. Only hands are hidden: the rest of the table, discard piles included, is open to all.',
  'When a card is needed from an empty deck, its discards are shuffled to make a new one. If there are none, no card is drawn.',
  'The last turn runs to its end, losses and all, but nobody is asked to discard or to pay for a Disaster. Players who tie for the most PP win together.',
  'When a quirk makes you discard, you pick the card. With an empty hand, nothing happens.',
  'Each player in rank order may make up to three offers. An offer shows cards to one rival and may say which trait you are after. The rival declines, or answers with cards of their own or with none, and you then confirm or withdraw. Nobody else sees the cards, and nothing but Development cards can be traded.',
  'You may convert once a turn, after taking your free level.',
  'Cards are played singly, and each is discarded once it has taken effect. Extra plays add up, though the card that grants one uses a play itself. You may play a card that you have only just drawn.',
  'A minus to one of your own traits, and “discard a card”, are a card’s price: if you cannot meet it, you cannot play the card. The PP on Spend Political Capital are a loss, not a price. Everything else on a card must be carried out, even gifts to rivals. “Any trait” means a single trait.',
  'You can never target yourself. Stealing from a rival who has nothing gains nothing. The target of the Arms Reduction Treaty has no say: they lose up to 2 DEF, and roll their own 4D6 for PP.',
  'Looking at the next five Crises is for your eyes only, and leaves their order alone. You keep seeing each until it is flipped. If the deck holds fewer than five, you see just those.',
  'You deal first with the card that you flip (and with a second, after the USA’s Engagement), then with your older cards, then with the global cards, each row from the oldest. A new global card goes to the end of the global row and is decided there, once. A war that you are given goes to the end of your row.',
  'Each open War, Economic Crisis, Standard of Living and Crime card needs one decision from its holder every turn.',
  'A bonus to the next roll is one player’s, on one card. It lasts until that table is next rolled and is then spent. Such bonuses do not add up.',
  'Environmental, Scandal and Embarrassment cards are discarded as soon as they are dealt with. ECO that you win from an Environmental or Technology card cannot buy more rolls on it that turn.',
  'A war’s result sets what you may do in it next turn: one forced table, a choice of two, or any of its choices. A result that ends the war does so at once. A military success counts for as long as you hold that war.',
  'You can hand a war off only when its last result has left all your choices open. You spend 1 DP and lose 2D6 PP. The war starts afresh with its new holder, who decides on it in their next Crisis turn, even if that is later in this phase.',
  'Giving away a fifth war costs nothing. A player who already has four cannot be given or handed another. If that leaves nobody to take a fifth war, it is discarded.',
  'Each point of magnitude costs 1 ECO. You may pay up to 3 on each Disaster in every End phase, starting with the turn it strikes.',
  'Players take the End phase in rank order. Each pays towards Disasters, takes the losses from Disasters and Economic crises, counts the timers down, and then discards to three cards.',
  'An Economic crisis’s timer is rolled for all to see when the card is flipped, before you decide. A timer of N brings N End phase losses. The crisis ends at once on a successful stimulus, or when its timer is cut to 0. Doing nothing does not spare you the End phase loss.',
  'The two turns saved by a financial reform come off the next Economic crisis that you flip, and several reforms save no more than one. If that makes its timer 0, the card is discarded with no effect.',
  'The player who flips a global card, and those of later rank, decide on it that turn; earlier ranks start on the next. Each global card is separate from the others, and once it closes nobody else decides on it.',
  'A card takes no ECO beyond its 20th marker. Spending nothing counts as ignoring it.',
]

export function rulings(...numbers: number[]): string[] {
  return numbers.map((number) => `${number}. ${at(RULINGS, number - 1)}`)
}

/** Wherever a ruling is quoted it names its other reading, and it gives way to one that is on. */
export function withReadings(ruleset: Ruleset, chapters: Chapter[]): Chapter[] {
  const reworded = new Map<string, string>()
  for (const { id, name, text, replaces } of OPTIONAL_RULES) {
    if (replaces === undefined) continue
    const usual = at(RULINGS, replaces - 1)
    const wording = ruleset.rules.includes(id)
      ? `This game follows the reading “${name}”. ${text} The usual ruling is: ${usual}`
      : `${usual} Another reading: “${name}”, under Other readings.`
    reworded.set(`${replaces}. ${usual}`, `${replaces}. ${wording}`)
  }
  const reword = (entry: Entry): Entry =>
    OPTIONAL_RULES.some(({ id }) => id === entry.id)
      ? entry
      : { ...entry, rulings: entry.rulings?.map((ruling) => reworded.get(ruling) ?? ruling) }
  return chapters.map(({ title, entries }) => ({ title, entries: entries.map(reword) }))
}
