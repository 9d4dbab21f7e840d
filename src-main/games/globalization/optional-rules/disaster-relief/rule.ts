import { z } from 'zod'
import type { Seat } from '../../../../engine/game.ts'
import { at, remove, sum } from '../../../../engine/lists.ts'
import { cashIn, DISASTER } from '../../content/assets.ts'
import { money } from '../../content/figures.ts'
import { theRegion } from '../../content/regions.ts'
import type { Actor, Play } from '../../model/play.ts'
import { leftOf, sitsOut, stageOf } from '../../model/queries.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import type { Appeal, Table } from '../../model/state.ts'
import { discard, payCash } from '../../rules/bank.ts'
import { amount, region } from '../../rules/fields.ts'
import { move, type Reason } from '../../rules/moves/move.ts'
import { optionalRule } from '../../rules/optional-rule.ts'

export const RELIEF_PRICE = 100

/** An appeal carries its opener's own pledge. */
const appeal = move({
  schema: z.strictObject({ type: z.literal('appeal'), region, amount }),
  stages: ['transactions'],
  list(player, out) {
    const { disasters, turn } = player.view
    for (const region of disasters) {
      if (turn.appeals?.includes(region)) continue
      for (const amount of someAmounts(player)) out.push({ type: 'appeal', region, amount })
    }
  },
  refusal(player, { region, amount }) {
    const { view } = player
    const name = theRegion(region)
    if (!view.disasters.includes(region)) return `There is no Disaster to relieve in ${name}.`
    if (view.turn.appeals?.includes(region)) return `You have already appealed for ${name} this turn.`
    return againstSurplus(view, amount) ?? againstPledge(player, amount)
  },
  apply(play, { region, amount }) {
    const { state, log } = play
    const { seat, appeals = [] } = state.turn
    state.turn.appeals = [...appeals, region]
    const opened: Appeal = { name: 'appeal', region, pledger: seat, pledges: state.players.map(() => 0) }
    state.stage = opened
    log?.push({ type: 'appealed', seat, region, amount })
    takePledge(play, opened, amount)
  },
})

const pledge = move({
  schema: z.strictObject({ type: z.literal('pledge'), amount }),
  stages: ['appeal'],
  list(player, out) {
    for (const amount of someAmounts(player)) out.push({ type: 'pledge', amount })
  },
  publicRefusal: (_ruleset, table, { amount }) => againstSurplus(table, amount),
  refusal: (player, { amount }) => againstPledge(player, amount),
  apply(play, { amount }) {
    const open = stageOf(play.state, 'appeal')
    play.log?.push({ type: 'pledged', seat: open.pledger, amount, total: sum(open.pledges) + amount })
    takePledge(play, open, amount)
  },
})

export const disasterRelief = optionalRule({
  id: 'disaster-relief',
  name: 'Disaster Relief',
  text: `${money(RELIEF_PRICE)} in cash clears a Disaster, and players may pool it.`,
  kind: 'variation',
  moves: [appeal, pledge],
  entry: {
    icon: 'relief',
    paragraph: `Paying the Bank ${money(RELIEF_PRICE)} clears a Disaster. It must be cash, with no loan and no Perceived Value card, but several players may share it.`,
    rulings: [
      `During your Transactions, open an appeal with a pledge of any size. Each rival then pledges once, clockwise. As soon as the pledges reach ${money(RELIEF_PRICE)} they are paid; if they never do, nobody pays. You may appeal once a turn for each Disaster.`,
    ],
    changes: ['transactions', 'disaster'],
  },
})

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

function againstSurplus(table: Table, amount: number): Reason {
  return amount > stillNeeded(table) ? `Only ${money(stillNeeded(table))} is needed.` : null
}

function againstPledge({ hand }: Actor, amount: number): Reason {
  return amount > cashIn(hand) ? `A pledge is paid in cash, and you have ${money(cashIn(hand))}.` : null
}

/** Only a seat that all can see has nothing to give is passed over. */
export function mayPledge(ruleset: Ruleset, table: Table, seat: Seat, handSize: number): boolean {
  return !sitsOut(ruleset, table, seat) && handSize > 0
}

/** The appeal goes once round the table. */
function takePledge(play: Play, open: Appeal, amount: number): void {
  const { ruleset, state, log } = play
  open.pledges[open.pledger] = amount
  if (stillNeeded(state) === 0) {
    relieve(play, open)
    return
  }
  for (let seat = leftOf(state, open.pledger); seat !== state.turn.seat; seat = leftOf(state, seat)) {
    if (!mayPledge(ruleset, state, seat, sum(at(state.players, seat).hand))) continue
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
