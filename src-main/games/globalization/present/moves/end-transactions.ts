import type { Odds } from '../../../../engine/prompt.ts'
import { listedPieces } from '../../../../engine/sentence.ts'
import { INTEREST_DIE, money, PERCEIVED_VALUE_PAYS } from '../../content/figures.ts'
import { netWorth } from '../../model/net-worth.ts'
import { chargesInterest, companyDeckSize, hasTurnToCome, isFinalRound } from '../../model/queries.ts'
import { refusal } from '../../rules/moves/index.ts'
import { plain } from '../prompts/verb.ts'
import type { Scene } from '../scene.ts'
import { say } from '../words.ts'
import type { Words } from './move-words.ts'

export const endTransactionsWords: Words<'endTransactions', 'flipped'> = {
  lateVerb: (scene) =>
    plain(scene, { id: 'end', label: endingLabel(scene), icon: 'auction' }, { type: 'endTransactions' }),
  button: endingLabel,
  preview(scene) {
    const { ruleset, view, holdings } = scene
    const warning = endingWarning(scene)
    const rolls = holdings.debt > 0 && chargesInterest(ruleset, view)
    return { ...(warning && { warning }), ...(rolls && { odds: interestOdds(holdings.debt) }) }
  },
  lines: {
    flipped: ({ does, company }, event) => ({
      sentence: say`${does(event.seat, 'flip')} ${listedPieces(event.companies.map(company))}.`,
    }),
  },
}

function endingLabel({ view }: Scene): string {
  return companyDeckSize(view) > 0 ? 'Go to auction' : 'End turn'
}

function endingWarning({ ruleset, view, seat, player, holdings }: Scene): string | null {
  const { debt, cash, cards } = holdings
  if (refusal(ruleset, view, { type: 'knock' }) === null) return 'You could knock now.'
  if (debt === 0 || (cash === 0 && cards.length === 0)) return null
  if (!isFinalRound(ruleset, view)) {
    const couldKnock = cash >= debt && netWorth(ruleset, holdings) >= ruleset.knockTarget
    return couldKnock ? `Repay your ${money(debt)} of debt and you could then knock.` : null
  }
  if (player.defaulted || hasTurnToCome(ruleset, view, seat)) return null
  return cash + cards.length * PERCEIVED_VALUE_PAYS >= debt
    ? `This is your last chance to repay ${money(debt)}. With any debt you cannot win.`
    : `This is your last chance to repay some of the ${money(debt)} that you owe.`
}

function interestOdds(debt: number): Odds {
  const outcomes = [...new Set(INTEREST_DIE)].map((amount, place, all): Odds['outcomes'][number] => ({
    name: `${money(amount)} interest`,
    effect: `debt ${money(debt + amount)}`,
    faces: INTEREST_DIE.filter((face) => face === amount).length,
    tone: place === all.length - 1 ? 'bad' : place === 0 ? 'good' : 'neutral',
  }))
  return { note: 'Interest Die, as your turn ends', sides: INTEREST_DIE.length, outcomes }
}
