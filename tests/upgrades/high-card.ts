import { z } from 'zod'
import { shuffle } from '../../src-main/engine/chance.ts'
import { range } from '../../src-main/engine/lists.ts'

const PRINTED = 20
const ROUNDS = 4
export const JOKER = PRINTED

const renamed = ({ card, ...rest }) => ({ ...rest, rank: card })

/** Every kind of stored thing changes shape between the two editions. */
const secondEdition = {
  state: (state) => ({ ...state, laid: PRINTED - state.deck.length - state.hands.flat().length }),
  action: renamed,
  event: renamed,
  order: (order) => ({ ...order, until: 'end' }),
  pack: (worth) => ({ worth }),
}

/**
 * A game for two. Each round, each player is dealt two cards and lays both for their worth. The
 * second edition adds a joker, which an optional rule brings in, and a count of the cards laid.
 */
export function highCard(edition) {
  const isNew = edition === 2
  const key = isNew ? 'rank' : 'card'
  const lay = (card) => ({ type: 'lay', [key]: card })
  const numbers = z.array(z.int())
  const deckSize = ({ rules }) => PRINTED + Number(rules.includes('joker'))
  const lowest = ({ hand }) => lay(Math.min(...hand))

  function rules(setup) {
    const worth = (isNew ? setup.pack?.worth : setup.pack) ?? range(deckSize(setup))
    const deal = (state) => (state.hands = [state.deck.splice(-2), state.deck.splice(-2)])
    const toAct = ({ hands }) => (hands.flat().length > 0 ? hands.findIndex((hand) => hand.length > 0) : null)
    return {
      setup(chance) {
        const deck = shuffle(range(deckSize(setup)), chance)
        const state = { round: 1, deck, hands: [], scores: [0, 0], ...(isNew && { laid: 0 }) }
        deal(state)
        return state
      },
      toAct,
      round: (state) => state.round,
      refusal: (state, action) => (state.hands[toAct(state)].includes(action[key]) ? null : 'Not in hand.'),
      apply(state, { [key]: card }, _chance, log) {
        const seat = toAct(state)
        state.hands[seat] = state.hands[seat].filter((held) => held !== card)
        state.scores[seat] += worth[card]
        if (isNew) state.laid++
        log?.push({ type: 'laid', seat, [key]: card })
        if (toAct(state) !== null || state.round === ROUNDS) return
        state.round++
        deal(state)
      },
      clone: (state) => structuredClone(state),
      view: (state, viewer) => ({ ...state, hand: state.hands[viewer] ?? [] }),
      imagine: (view, chance) => {
        const state = { ...structuredClone(view), deck: shuffle([...view.deck], chance) }
        delete state.hand
        return state
      },
      result(state) {
        if (toAct(state) !== null) return null
        const places = state.scores.map((own) => state.scores.filter((other) => other > own).length)
        const winners = range(2).filter((seat) => places[seat] === 0)
        return { winners, places, scores: state.scores, playedOut: true }
      },
    }
  }

  const presenter = {
    board: ({ hand, laid }) => ({ hand, laid }),
    progress: ({ round }) => ({ round: `Round ${round}`, phases: [], phase: null }),
    standings: ({ scores }) => scores,
    prompt: ({ hand }) => ({ kind: 'lay', options: hand.map((card) => ({ action: lay(card) })) }),
    preview: () => ({ refusal: null, confirm: 'Lay', facts: [] }),
    describe: (event) => ({ sentence: [`Seat ${event.seat} lays ${event[key]}.`], weight: 'routine' }),
    roundOpened: () => null,
    stories: () => [],
    scorecard: (_view, events, seat) => ({
      lines: events.filter((event) => event.seat === seat).map((event) => ({ amount: event[key] })),
    }),
  }

  const state = (setup) =>
    z.strictObject({
      round: z.int(),
      deck: z.array(z.int().lt(deckSize(setup))),
      hands: z.array(numbers),
      scores: numbers,
      ...(isNew && { laid: z.int() }),
    })

  return {
    info: {
      id: 'high-card',
      name: 'High Card',
      players: { min: 2, max: 2, usual: 2 },
      sideNoun: 'Colour',
      roundNoun: 'Round',
      score: { name: 'Points', prefix: '', suffix: '' },
      sides: ['red', 'blue'].map((id) => ({ id, name: id, colour: id })),
      rules: isNew ? [{ id: 'joker' }] : [],
      styles: [],
      handicaps: [],
    },
    schemas: {
      state,
      action: z.strictObject({ type: z.literal('lay'), [key]: z.int() }),
      order: z.strictObject({ id: z.string(), ...(isNew && { until: z.literal('end') }) }),
    },
    brokenInvariant: () => null,
    upgrades: isNew ? { 2: secondEdition } : {},
    packs: { schema: isNew ? z.strictObject({ worth: numbers }) : numbers },
    rules,
    bots: () => ({ normal: lowest }),
    present: () => presenter,
    sharedBoard: () => ({ prompt: () => null }),
    orders: () => ({ routine: [], label: ({ id }) => id, follow: () => null, lapsed: () => false }),
  }
}
