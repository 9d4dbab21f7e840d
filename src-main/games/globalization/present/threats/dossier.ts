import type { Dossier, DossierSection } from '../../../../engine/dossier.ts'
import { at, best } from '../../../../engine/lists.ts'
import { listedPieces, type Sentence } from '../../../../engine/sentence.ts'
import { counted, listed } from '../../../../engine/words.ts'
import { cardName } from '../../content/assets.ts'
import { COMBINATIONS } from '../../content/combinations.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money, PERCEIVED_VALUE_MATCHED } from '../../content/figures.ts'
import { MARKETS, regionName } from '../../content/regions.ts'
import { achievements } from '../../model/perceived-value.ts'
import { isFinalRound, isTransacting, mayBid, onOffer } from '../../model/queries.ts'
import { companyOf } from '../../model/ruleset.ts'
import { goalsOf } from '../goals.ts'
import { industryIcon } from '../keys.ts'
import { playerCard } from '../players.ts'
import type { Scene } from '../scene.ts'
import { between, companyTerm, figure, say, signed, term } from '../words.ts'
import { completed, gainFrom, withCompany } from './gains.ts'
import { knockOutlook, worthRange } from './knock.ts'

type Row = DossierSection['rows'][number]

/** Past this many, the companies that would complete a combination are counted, not named. */
const MOST_NAMED = 3

export function dossier(scene: Scene): Dossier {
  const { ruleset, view, audience, seat, player, holdings } = scene
  const { worth, atLeast, books, lines } = playerCard(scene)
  const { low, high } = worthRange(ruleset, view, seat)
  const facts = [
    { label: atLeast ? 'Worth on show' : 'Net worth', value: money(worth), entry: 'net-worth' },
    ...(atLeast
      ? [
          {
            label: `With ${counted(player.handSize, 'card')} in hand`,
            value: between(low, high),
            entry: 'net-worth',
          },
        ]
      : []),
    ...books
      .filter(({ entry }) => entry !== 'winning')
      .map(({ label, value, entry }) => ({ label, value, entry })),
  ]
  const offered = onOffer(view.stage)
  const parts = lines.filter(({ entry }) => !(entry in COMBINATIONS))
  const sections: DossierSection[] = [
    ...(player.hand || isFinalRound(ruleset, view)
      ? []
      : [{ title: 'The knock', empty: 'Their next turn is in the final round.', rows: knockRows(scene) }]),
    ...(offered.length > 0
      ? [{ title: 'On offer now', empty: '', rows: offered.map((id) => offerRow(scene, id)) }]
      : []),
    { title: 'Power Combinations', empty: 'None so far.', rows: combinationRows(scene) },
    { title: 'One company short', empty: 'Of nothing.', rows: nearRows(scene) },
    { title: `Companies · ${holdings.companies.length}`, empty: 'None.', rows: companyRows(scene) },
    {
      title: 'Other assets and debt',
      empty: 'None.',
      rows: [
        ...parts
          .filter(({ entry }) => entry !== 'companies')
          .map(({ label, value, entry }) => ({ sentence: [term(label, entry)], note: value })),
        {
          sentence: [
            `Offices in ${listed(player.offices.map(regionName))}. Started in the ${at(MARKETS, player.market)} Market.`,
          ],
        },
      ],
    },
  ]
  return { title: at(audience.names, seat), facts, courseOmits: 'hands', sections }
}

/** Neither owned nor public, so an auction may yet sell it. */
function isUnsold({ view, holdings }: Scene, id: CompanyId): boolean {
  return (
    !holdings.publicCompanies.includes(id) && view.players.every(({ companies }) => !companies.includes(id))
  )
}

function knockRows(scene: Scene): Row[] {
  const { ruleset, view, seat, player, holdings } = scene
  const outlook = knockOutlook(ruleset, view, seat)
  if (!outlook) return []
  const { range, verdict, mayRepay } = outlook
  const when = isTransacting(view, seat) ? 'this turn' : 'next turn'
  const verdicts = {
    sure: `They can knock ${when}, whatever they hold.`,
    possible: `With the right cards, they could knock ${when}.`,
    no: `Cards alone cannot bring them to a knock ${when}.`,
  }
  const sentences: Sentence[] = [
    [verdicts[verdict]],
    say`Before they buy anything they will be worth ${figure(range.low)} to ${figure(range.high)}, and about ${figure(range.usual)} with ordinary cards. A ${term('knock', 'knock')} takes ${figure(ruleset.knockTarget)}.`,
  ]
  if (player.debt > 0)
    sentences.push(
      say`They must first repay ${figure(player.debt, 'bad')}${mayRepay ? '' : ', which no hand and IPO of theirs could raise'}.`,
    )

  const unsold = ruleset.companies.filter(({ id }) => isUnsold(scene, id))
  if (verdict !== 'sure' && unsold.length > 0) {
    const gain = ({ id }: { id: CompanyId }) => gainFrom(ruleset, holdings, id)
    const dearest = best(unsold, gain)
    const enough = unsold.filter(
      (company) => range.usual + gain(company) - company.value >= ruleset.knockTarget,
    ).length
    const reach =
      enough > 0
        ? ` With ordinary cards, ${enough} of the ${unsold.length} would take them to the knock.`
        : ''
    sentences.push(
      say`Of the unsold companies, ${companyTerm(dearest)} would add most: ${figure(gain(dearest))}.${reach}`,
    )
  }
  return sentences.map((sentence) => ({ sentence }))
}

function offerRow({ ruleset, view, seat, holdings }: Scene, id: CompanyId): Row {
  const company = companyOf(ruleset, id)
  const combinations = completed(ruleset, holdings, withCompany(holdings, id))
  return {
    icon: industryIcon(company),
    sentence: say`${companyTerm(company)} completes ${combinations || 'nothing'}`,
    note: mayBid(ruleset, view, seat, id) ? signed(gainFrom(ruleset, holdings, id)) : 'may not bid',
  }
}

function combinationRows({ ruleset, holdings }: Scene): Row[] {
  return achievements(ruleset, holdings)
    .toSorted((one, other) => other.amount - one.amount)
    .map(({ id, name, detail, amount, card }) => ({
      sentence: say`${term(name, id)}${detail && ` ${detail}`}${card === null ? '' : `, and ${money(PERCEIVED_VALUE_MATCHED)} more with ${cardName(card)}`}`,
      note: money(amount),
    }))
}

/** Those that an unsold company would complete come first, and of those the richest. */
function nearRows(scene: Scene): Row[] {
  const { ruleset, holdings } = scene
  const achieved = achievements(ruleset, holdings)
  const steps = goalsOf(ruleset, holdings, achieved).flatMap(({ id, subject, detail, gap }) => {
    if (!gap?.closers.length) return []
    const scores = achieved.find((one) => one.id === id && one.subject === subject)?.amount ?? 0
    const unsold = gap.closers.filter((company) => isUnsold(scene, company.id))
    const name = say`${term(gap.name ?? COMBINATIONS[id].name, id)}${detail && ` ${detail}`}`
    const sentence =
      unsold.length > 0 && unsold.length <= MOST_NAMED
        ? say`${name}, with ${unsold.length > 1 ? 'one of ' : ''}${listedPieces(unsold.map(companyTerm))}`
        : say`${name} ${gap.needs}: ${unsold.length > 0 ? `${unsold.length} are unsold` : 'owned by another player'}`
    return [{ sentence, isOpen: unsold.length > 0, gain: (gap.amount ?? COMBINATIONS[id].amount) - scores }]
  })
  return steps
    .sort((one, other) => Number(other.isOpen) - Number(one.isOpen) || other.gain - one.gain)
    .map(({ sentence, gain }) => ({ sentence, note: signed(gain) }))
}

function companyRows({ ruleset, view, player }: Scene): Row[] {
  return player.companies
    .map((id) => companyOf(ruleset, id))
    .sort((one, other) => other.value - one.value)
    .map((company) => ({
      icon: industryIcon(company),
      sentence: say`${companyTerm(company)} ${regionName(company.region)}${view.factories.includes(company.id) ? ', with a factory' : ''}`,
      note: money(company.value),
    }))
}
