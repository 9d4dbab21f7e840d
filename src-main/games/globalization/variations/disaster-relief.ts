import { at, remove, sum } from '../../../engine/lists.ts'
import type { Action, ActionOf } from '../actions.ts'
import { cashIn, DISASTER } from '../assets.ts'
import { money } from '../figures.ts'
import type { Actor } from '../refusal.ts'
import type { Variation } from '../ruleset.ts'
import type { Appeal, Corporation, Table } from '../state.ts'
import { leftOf, stageOf } from '../table.ts'
import { discard, payCash } from '../turn/bank.ts'
import type { Play } from '../types.ts'
import { theRegion } from '../world.ts'

export const RELIEF_PRICE = 100

export const disasterRelief: Variation = {
  id: 'disaster-relief',
  name: 'Disaster Relief',
  text: `${money(RELIEF_PRICE)} in cash clears a Disaster, and players may pool it.`,
  kind: 'variation',
  transactions: appeals,
}

/** What the open appeal still lacks, or the whole price if there is none. */
export function stillNeeded({ stage }: Table): number {
  return RELIEF_PRICE - (stage.name === 'appeal' ? sum(stage.pledges) : 0)
}

export function mostToPledge({ view, hand }: Pick<Actor, 'view' | 'hand'>): number {
  return Math.min(cashIn(hand), stillNeeded(view))
}

/** Nothing, half of what could be given, and all of it. */
function someAmounts(player: Actor): number[] {
  const most = mostToPledge(player)
  return [...new Set([0, Math.ceil(most / 2), most])]
}

function appeals(player: Actor): Action[] {
  const { disasters, turn } = player.view
  return disasters
    .filter((region) => !turn.appeals?.includes(region))
    .flatMap((region) => someAmounts(player).map((amount) => ({ type: 'appeal', region, amount }) as const))
}

export function pledges(player: Actor): Action[] {
  return someAmounts(player).map((amount) => ({ type: 'pledge', amount }))
}

export function againstAppeal(player: Actor, { region, amount }: ActionOf<'appeal'>): string | null {
  const { ruleset, view } = player
  const name = theRegion(region)
  if (!ruleset.optionalRules.includes(disasterRelief)) return 'This game is played without Disaster Relief.'
  if (!view.disasters.includes(region)) return `There is no Disaster to relieve in ${name}.`
  if (view.turn.appeals?.includes(region)) return `You have already appealed for ${name} this turn.`
  return againstSurplus(view, amount) ?? againstPledge(player, amount)
}

export function againstSurplus(table: Table, amount: number): string | null {
  return amount > stillNeeded(table) ? `Only ${money(stillNeeded(table))} is needed.` : null
}

export function againstPledge({ hand }: Actor, amount: number): string | null {
  return amount > cashIn(hand) ? `A pledge is paid in cash, and you have ${money(cashIn(hand))}.` : null
}

export function appeal(play: Play, { region, amount }: ActionOf<'appeal'>): void {
  const { state, log } = play
  const { seat, appeals = [] } = state.turn
  state.turn.appeals = [...appeals, region]
  const opened: Appeal = { name: 'appeal', region, pledger: seat, pledges: state.players.map(() => 0) }
  state.stage = opened
  log?.push({ type: 'appealed', seat, region, amount })
  takePledge(play, opened, amount)
}

export function pledge(play: Play, amount: number): void {
  const open = stageOf(play.state, 'appeal')
  play.log?.push({ type: 'pledged', seat: open.pledger, amount, total: sum(open.pledges) + amount })
  takePledge(play, open, amount)
}

/** Only a seat that all can see has nothing to give is passed over. */
export function mayPledge({ defaulted }: Corporation, handSize: number): boolean {
  return !defaulted && handSize > 0
}

/** The appeal goes once round the table. */
function takePledge(play: Play, open: Appeal, amount: number): void {
  const { state, log } = play
  open.pledges[open.pledger] = amount
  if (stillNeeded(state) === 0) {
    relieve(play, open)
    return
  }
  for (let seat = leftOf(state, open.pledger); seat !== state.turn.seat; seat = leftOf(state, seat)) {
    const rival = at(state.players, seat)
    if (!mayPledge(rival, sum(rival.hand))) continue
    open.pledger = seat
    return
  }
  log?.push({ type: 'appealFailed', region: open.region, total: sum(open.pledges) })
  state.stage = { name: 'transactions' }
}

function relieve({ state, log }: Play, { region, pledger, pledges }: Appeal): void {
  pledges.forEach((amount, seat) => {
    payCash(state, seat, amount)
  })
  remove(state.disasters, region)
  discard(state, DISASTER)
  // The cards that rivals pay with are seen as they reach the Bank.
  log?.push({ type: 'relieved', region, pledges, reveals: at(pledges, pledger) < RELIEF_PRICE })
  state.stage = { name: 'transactions' }
}
