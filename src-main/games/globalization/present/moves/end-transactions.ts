import type { Odds } from '../../../../engine/prompt.ts'
import { listedPieces } from '../../../../engine/sentence.ts'
import { INTEREST_DIE, money, PERCEIVED_VALUE_PAYS } from '../../content/figures.ts'
import { netWorth, type Holdings } from '../../model/net-worth.ts'
import { planPayment } from '../../model/payment.ts'
import { companyDeckSize, hasTurnToCome, isFinalRound } from '../../model/queries.ts'
import { repayment } from '../../orders/index.ts'
import { refusal } from '../../rules/moves/index.ts'
import { byOrder, warnings } from '../previews/details.ts'
import { outlook } from '../previews/outlook.ts'
import { plain } from '../prompts/verb.ts'
import { hasOrder, type Scene } from '../scene.ts'
import { peril } from '../threats/peril.ts'
import { say } from '../words.ts'
import type { Words } from './move-words.ts'

export const endTransactionsWords: Words<'endTransactions', 'flipped'> = {
  lateVerb: (scene) =>
    plain(scene, { id: 'end', label: endingLabel(scene), icon: 'auction' }, { type: 'endTransactions' }),
  button: endingLabel,
  preview(scene) {
    const { ruleset, view, hand, holdings } = scene
    const repaid = hasOrder(scene, 'repay') ? repayment(view).amount : 0
    const payment = planPayment(repaid, hand, { borrow: 0, spend: [] })
    const after = outlook(scene, { payment, repaid, endsTransactions: true })
    const { debt, cash } = after.holdings
    const facts = [
      byOrder(`repays ${money(repaid)} first`),
      { label: 'Debt', value: `${money(holdings.debt)} → ${money(debt)}`, tone: 'good' as const },
      { label: 'Cash left', value: money(cash) },
    ]
    const isLast = !hasTurnToCome(ruleset, view, scene.seat)
    return {
      facts: repaid > 0 ? facts : [],
      ...warnings(isLast ? lastChance(scene, after.holdings) : peril(scene, after), chanceToKnock(scene)),
      ...(after.table.turn.owesInterest && { odds: interestOdds(debt) }),
    }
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

function chanceToKnock({ ruleset, view, holdings }: Scene): string | null {
  const { debt, cash } = holdings
  if (refusal(ruleset, view, { type: 'knock' }) === null) return 'You could knock now.'
  if (
    isFinalRound(ruleset, view) ||
    view.lastRound ||
    cash < debt ||
    netWorth(ruleset, holdings) < ruleset.knockTarget
  )
    return null
  return `Repay your ${money(debt)} of debt and you could then knock.`
}

function lastChance({ view, player }: Scene, { debt, cash, cards, companies }: Holdings): string | null {
  if (debt === 0 || player.defaulted) return null
  const funds = cash + cards.length * PERCEIVED_VALUE_PAYS
  const fate = 'With any debt you cannot win.'
  if (funds >= debt) return `This is your last chance to repay ${money(debt)}. ${fate}`
  const ipo = view.turn.wentPublic === null && companies.length > 0 ? ' Going public could raise more.' : ''
  return funds > 0
    ? `This is your last chance to repay some of the ${money(debt)} that you owe. ${fate}${ipo}`
    : `You would end the game owing ${money(debt)}. ${fate}${ipo}`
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
