import { at } from '../../../engine/lists.ts'
import { counted } from '../../../engine/words.ts'
import type { CompanyId } from '../content/companies.ts'
import { money } from '../content/figures.ts'
import { MARKETS } from '../content/regions.ts'
import { againstLoans, credit, expenses, nextDraw, type Draw } from '../model/finances.ts'
import { netWorth, netWorthLines, type NetWorthLine } from '../model/net-worth.ts'
import { hasTurnToCome, isFinalRound, toAct } from '../model/queries.ts'
import { companyOf } from '../model/ruleset.ts'
import type { Stage } from '../model/state.ts'
import { stackOf } from '../optional-rules/streamlining/rule.ts'
import type { BookLine, PlayerCard } from './board-types.ts'
import { cardKey, targetOf } from './keys.ts'
import type { Scene } from './scene.ts'
import { knockOutlook } from './threats/knock.ts'
import { aboutCards, between, nameOf, NO_MORE_TURNS } from './words.ts'

export function playerCard(scene: Scene): PlayerCard {
  const { ruleset, view, audience, seat, player, holdings } = scene
  const worth = netWorth(ruleset, holdings)
  return {
    seat,
    name: nameOf(audience, seat),
    target: targetOf.seat(seat),
    active: toAct(view) === seat,
    worth,
    atLeast: player.hand === null && player.handSize > 0,
    share: Math.min(1, Math.max(0, worth / ruleset.knockTarget)),
    summary: [
      counted(player.companies.length, 'company', 'companies'),
      counted(player.handSize, 'card'),
      player.debt > 0 ? `owes ${money(player.debt)}` : 'no debt',
    ],
    badge: badgeOf(scene),
    threat: player.hand ? null : threatOf(scene),
    market: at(MARKETS, player.market),
    companies: shelved(scene),
    lines: netWorthLines(ruleset, holdings).map((line) => ({
      label: line.label,
      value: money(line.amount),
      entry: entryOf(line),
    })),
    books: booksOf(scene),
  }
}

/** The most valuable first, with each stack kept together. */
function shelved({ ruleset, view, player }: Scene): CompanyId[] {
  const byValue = (companies: readonly CompanyId[]) =>
    companies.toSorted((first, second) => companyOf(ruleset, second).value - companyOf(ruleset, first).value)
  return [...new Set(byValue(player.companies).flatMap((id) => byValue(stackOf(view, id) ?? [id])))]
}

function badgeOf({ player, holdings }: Scene): PlayerCard['badge'] {
  if (player.defaulted) return 'Defaulted'
  return holdings.knocked ? 'Knocked' : null
}

function threatOf({ ruleset, view, seat }: Scene): PlayerCard['threat'] {
  const outlook = knockOutlook(ruleset, view, seat)
  if (!outlook || outlook.verdict === 'no') return null
  const { low, high } = outlook.range
  const sure = outlook.verdict === 'sure'
  return { label: sure ? 'Can knock' : 'Could knock', text: between(low, high), sure, low, high }
}

function entryOf(line: NetWorthLine): string {
  if (line.kind === 'combination') return line.achievement.id
  if (line.kind === 'perceivedValue') return cardKey(line.card)
  return line.kind === 'cash' ? 'capital' : line.kind
}

function drawLine({ cards, halved }: Draw): BookLine {
  const value = aboutCards(cards)
  return halved
    ? { label: 'Halved draw', value, tone: 'bad', entry: 'disaster' }
    : { label: 'Next draw', value, entry: 'draw' }
}

/** Whether a step of the turn lies ahead: in another turn, or in this one while it stands at one of `stages`. */
function isStillToCome({ ruleset, view, seat }: Scene, stages: Stage['name'][]): boolean {
  return hasTurnToCome(ruleset, view, seat) || (view.turn.seat === seat && stages.includes(view.stage.name))
}

function booksOf(scene: Scene): BookLine[] {
  const { ruleset, view, seat, player } = scene
  return [
    isStillToCome(scene, ['insurance'])
      ? drawLine(nextDraw(ruleset, view, seat))
      : { label: 'Next draw', value: NO_MORE_TURNS, entry: 'draw' },
    {
      label: 'Next expenses',
      value: isStillToCome(scene, ['insurance', 'expenses']) ? money(expenses(ruleset, view, seat)) : 'none',
      entry: 'expenses',
    },
    player.debt > 0
      ? { label: 'Debt', value: money(player.debt), tone: 'bad', entry: 'debt' }
      : { label: 'Debt', value: 'none', entry: 'debt' },
    {
      label: 'Can still borrow',
      value: againstLoans(ruleset, view, seat) ? 'no loans now' : money(credit(ruleset, view, seat)),
      entry: 'loans',
    },
    isFinalRound(ruleset, view) || view.lastRound ? winningLine(scene) : knockLine(scene),
  ]
}

function knockLine({ ruleset, player, holdings }: Scene): BookLine {
  const line = { label: 'To knock', entry: 'knock' }
  const short = ruleset.knockTarget - netWorth(ruleset, holdings)
  if (short <= 0 && player.debt === 0) return { ...line, value: 'ready', tone: 'good' }
  if (short <= 0) return { ...line, value: 'repay the debt' }
  const more = `${player.hand ? '' : 'up to '}${money(short)} more`
  return { ...line, value: player.debt > 0 ? `${more}, and repay` : more }
}

function winningLine({ ruleset, player }: Scene): BookLine {
  const line = { label: 'To win', entry: 'winning' }
  if (player.defaulted)
    return {
      ...line,
      value: ruleset.defaultersPlayOn ? 'cannot, by default' : 'out, by default',
      tone: 'bad',
    }
  return player.debt > 0
    ? { ...line, value: 'repay the debt', tone: 'bad' }
    : { ...line, value: 'be worth the most' }
}
