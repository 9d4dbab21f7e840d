import { SeededChance } from '../../../../engine/chance.ts'
import { at, sum } from '../../../../engine/lists.ts'
import { noCards } from '../../content/assets.ts'
import { money } from '../../content/figures.ts'
import { stateFrom } from '../../model/clone.ts'
import { credit } from '../../model/finances.ts'
import { afterPerceivedValue, type Payment } from '../../model/payment.ts'
import { viewOf } from '../../model/view.ts'
import { apply, paymentFor, priceOf, refusal, type Action, type ActionOf } from '../../rules/moves/index.ts'
import type { Scene } from '../scene.ts'

export type Building = ActionOf<'buildOffice' | 'buildFactory'>

/** Building draws no card and rolls no die. */
const NO_CHANCE = SeededChance.from('building')

export function isBuilding(action: Action): action is Building {
  return action.type === 'buildOffice' || action.type === 'buildFactory'
}

/** A card goes to each of the dearest, where least of it is lost. The cheapest to pay come first, as each raises the credit. */
function withCardsShared({ ruleset, view, seat }: Scene, drafts: readonly Building[]) {
  const { spend } = at(drafts, 0)
  return drafts
    .map((draft) => ({ draft, price: priceOf(ruleset, view, seat, draft) }))
    .sort((one, other) => other.price - one.price)
    .map(({ draft, price }, place) => {
      const cards = spend.filter((_, index) => index % drafts.length === place)
      return { draft: { ...draft, spend: cards }, due: afterPerceivedValue(price, cards.length) }
    })
    .sort((one, other) => one.due - other.due)
}

/**
 * Drafts that each name the terms for all of them, as ordinary actions that share those terms out.
 * The rules themselves try each in turn, on a table with no hand but the player's.
 */
export function planRun(
  scene: Scene,
  drafts: readonly Building[],
): { run: Building[]; payment: Payment; refusal: null } | { refusal: string } {
  const { ruleset, view, seat } = scene
  const hands = view.players.map(({ hand }) => hand?.slice() ?? noCards(ruleset.box))
  const state = stateFrom(view, { hands, assetDeck: [], unseenCompanies: [] })
  const { borrow, spend } = at(drafts, 0)
  const run: Building[] = []
  const payments: Payment[] = []
  const total = (part: 'price' | 'cash' | 'borrowed') => sum(payments.map((payment) => payment[part]))

  for (const { draft, due } of withCardsShared(scene, drafts)) {
    const share =
      borrow === null ? null : Math.min(borrow - total('borrowed'), due, credit(ruleset, state, seat))
    const action = { ...draft, borrow: share }
    const reason = refusal(ruleset, viewOf(state, seat), action)
    if (reason) return { refusal: run.length > 0 ? `Too many. With ${run.length} built: ${reason}` : reason }
    run.push(action)
    payments.push(paymentFor(ruleset, state, seat, at(state.players, seat).hand, action))
    apply({ ruleset, state, chance: NO_CHANCE, log: null }, action)
  }
  const payment = { price: total('price'), cash: total('cash'), borrowed: total('borrowed'), spent: spend }
  if (payment.borrowed < (borrow ?? 0))
    return { refusal: `You can borrow at most ${money(payment.borrowed)} for these.` }
  return { run, payment, refusal: null }
}
