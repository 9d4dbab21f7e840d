import { describe, expect, it } from 'vitest'
import { search } from '../../../../src-main/ai/search.ts'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { range, sum } from '../../../../src-main/engine/lists.ts'
import { crisisWorth } from '../../../../src-main/games/global-resolution/bot/aftermath.ts'
import { bots } from '../../../../src-main/games/global-resolution/bot/index.ts'
import { NORMAL } from '../../../../src-main/games/global-resolution/bot/normal.ts'
import { outlookFrom } from '../../../../src-main/games/global-resolution/bot/outlook.ts'
import { bestPlans } from '../../../../src-main/games/global-resolution/bot/plans.ts'
import { withRuleset } from '../../../../src-main/games/global-resolution/model/view.ts'
import { rulesetOf } from '../../../../src-main/games/global-resolution/rules/ruleset-of.ts'
import { playThrough } from '../playthrough.ts'
import { cards, playOf, scenario } from '../scenario.ts'

const printed = rulesetOf({ rules: [] })
const { hard } = bots({ sides: ['usa', 'eu'], rules: [] })
const luck = () => SeededChance.from('hard')
const fitted = (game) => hard.choose(game.view(game.actor), luck())
const searched = (game) => search(game.rules, hard, game.view(game.actor), luck(), { effort: 1 })

it('outscores Normal from either seat, even with no search', () => {
  const leads = range(60).map((seed) => {
    const [first, second] = [
      ['hard', 'normal'],
      ['normal', 'hard'],
    ].map((levels) => playThrough(`lead ${seed}`, levels).scores)
    return (first[0] - first[1] + second[1] - second[0]) / 2
  })
  expect(sum(leads) / leads.length).toBeGreaterThan(10)
})

describe('planning a turn', () => {
  it('grows the trait that its cards will leave behind, and not the one that is lowest now', () => {
    const usa = { environment: 5, defence: 7, hand: ['Green Party', 'Conservation Legislation'] }
    expect(fitted(scenario({ phase: 'growth', usa }))).toEqual({ type: 'grow', trait: 'defence' })
  })

  it('first plays the card that lets it pay for a better one', () => {
    const usa = { economy: 0, hand: ['International Aid', 'Print Money'] }
    const game = scenario({ phase: 'policy', turn: 20, usa })
    expect(fitted(game)).toEqual({ type: 'play', ...playOf('Print Money') })
    expect(fitted(game.play('Print Money'))).toEqual({ type: 'play', ...playOf('International Aid') })
  })

  it('spends its last play on the card that grants another', () => {
    const game = scenario({ phase: 'policy', usa: { plays: 1, hand: ['Green Party', 'Peace Corps'] } })
    expect(fitted(game)).toEqual({ type: 'play', ...playOf('Peace Corps') })
  })

  it.each([
    [['War Footing', 'Green Party']],
    [['War Footing', 'Social Security', 'Green Party']],
    [['War Footing', 'Social Security', 'Underground Economy', 'Green Party']],
  ])('plays or discards each of %j once at most', (hand) => {
    const usa = { economy: 9, defence: 9, social: 9, environment: 10, hand }
    const plans = bestPlans(
      outlookFrom(withRuleset(printed, scenario({ phase: 'policy', usa }).view('usa')), NORMAL),
    )
    const used = plans.map(({ plays }) =>
      plays.flatMap(({ card, discard }) => (discard === null ? [card] : [card, discard])),
    )
    expect(plans[0].plays.some(({ discard }) => discard !== null)).toBe(true)
    expect(used).toEqual(used.map((each) => [...new Set(each)]))
  })
})

describe('offering a trade', () => {
  // The USA lacks ENV, which the EU has to spare. Hard imagines the EU's hand, so each case is tried many times.
  const unseen = [
    'Top Secret Projects',
    'Peace Corps',
    'Social Security',
    'War Footing',
    'Underground Economy',
  ]
  const trading = (hand, { theirs = unseen, turn = 1, ...count } = {}) => {
    const usa = { economy: 20, defence: 30, social: 20, environment: 1, hand, ...count }
    return scenario({ phase: 'trade', turn, usa, eu: { environment: 30, hand: theirs } })
  }
  const offersIn = (game) =>
    range(40)
      .map((seed) => hard.choose(game.view('usa'), SeededChance.from(`offer ${seed}`)))
      .filter(({ type }) => type === 'offer')
  const middling = ['Urbanization', 'Print Money', 'Foreign Investments']
  const poor = ['New Social Media', 'National Security', ...middling]
  const good = ['Green Party', 'Conservation Legislation', 'Infrastructure']

  it('asks for what it lacks, and keeps the cards that it means to play', () => {
    const offers = offersIn(trading([...good.slice(1), ...poor]))
    expect(new Set(offers.map(({ wants }) => wants))).toEqual(new Set(['environment']))
    for (const card of cards(...good)) expect(offers.flatMap((offer) => offer.cards)).not.toContain(card)
  })

  it('gives as its reason the cards that it can spare, and what it hopes for', () => {
    const game = trading(poor)
    expect(hard.reason(game.view('usa'), offersIn(game)[0])).toMatch(
      /^You can spare [^.]+, and a good card from European Union would add about \d+ PP to your hand\.$/,
    )
  })

  it('asks far less often when it already has three good cards', () => {
    const [content, needy] = [[...good, ...middling], poor].map((hand) => offersIn(trading(hand)).length)
    expect(content).toBeLessThan(needy / 2)
  })

  it.each([
    ['of a rival with no cards', { theirs: [] }],
    ['while its last offer is remembered', { turn: 2, recentOffers: 1 }],
    ['in every second turn of a game that counts no offers', { recentOffers: undefined }],
    ['when the game is nearly over', { turn: 19 }],
  ])('asks nothing %s', (_, options) => {
    expect(offersIn(trading(poor, options))).toEqual([])
  })
})

describe('what a crisis is worth', () => {
  const worthOf = (open, turns) => {
    const game = scenario({ usa: { crises: [open] } })
    return crisisWorth(withRuleset(printed, game.view('usa')), game.player().crises[0], turns)
  }

  it('is a Military Success’s odds for a war in the last turn', () => {
    // High DEF makes 6 faces in 20 a success, for 2D6 PP. Traits no longer count.
    expect(worthOf('Oil War', 1)).toBeCloseTo((6 / 20) * 7)
  })

  it('is the one point to pay for a Disaster that is nearly over', () => {
    // With eight Prestige phases left, a point is a quarter of eight.
    expect(worthOf({ name: 'Tsunami Recovery', points: 1 }, 9)).toBeCloseTo(-2)
  })
})

describe('aiming at the win', () => {
  it('hands a war to the leader', () => {
    const usa = { social: 4, defence: 4, crises: ['Anarchy: Liberia'] }
    const game = scenario({ usa, japan: { prestige: 200 }, india: {} })
    expect(fitted(game)).toEqual({ type: 'handOff', target: game.seat('japan') })
  })

  it('gives up PP on average to make a lead safe', () => {
    // The last decision of the game. A failed Trial costs 2D6 PP one time in four, and a failed Cover Up 1D6 one in two.
    const game = (prestige) => scenario({ turn: 20, first: 'eu', flip: ['Assassination'], eu: { prestige } })
    expect(fitted(game(57))).toEqual({ type: 'apologise' })
    expect(searched(game(57))).toEqual({ type: 'coverUp' })
    expect(searched(game(49))).toEqual({ type: 'apologise' })
    expect(hard.reason(game(57).view('eu'), { type: 'coverUp' })).toContain('wins the game more often')
  })

  it.each([
    ['early', { turn: 5 }],
    ['already won', { turn: 20, usa: { prestige: 400 } }],
  ])('spends no work on a game that is %s', (_, options) => {
    const game = scenario({ flip: ['Assassination'], ...options })
    expect(hard.plan(game.view('usa'), luck()).work).toBe(0)
  })
})

describe('win chances', () => {
  const usasChance = (options) => hard.evaluate(scenario({ phase: 'growth', ...options }).state)[0]

  it('count a lead for more as the game runs out', () => {
    const [early, middle, late] = [1, 12, 20].map((turn) => usasChance({ turn, usa: { prestige: 90 } }))
    expect(early).toBeLessThan(middle)
    expect(middle).toBeLessThan(late)
    expect(late).toBeGreaterThan(0.9)
  })

  it('count traits and open crises', () => {
    expect(usasChance({ usa: { environment: 2 } })).toBeLessThan(usasChance({}))
    expect(usasChance({ usa: { crises: ['Banking Crisis'] } })).toBeLessThan(usasChance({}))
  })

  it('add up to 1, and the favourite at half-time wins about as often as they say', () => {
    const favourites = range(150).map((seed) => {
      let given
      const note = (_, state) => (given ??= state.turn > state.lastTurn / 2 ? hard.evaluate(state) : null)
      const table = Array(2 + (seed % 5)).fill('normal')
      const { winners } = playThrough(`chances ${seed}`, table, note, seed % 2 ? ['short-game'] : [])
      expect(sum(given)).toBeCloseTo(1)
      const chance = Math.max(...given)
      return Number(winners.includes(given.indexOf(chance))) - chance
    })
    // Two and a half standard errors.
    expect(Math.abs(sum(favourites) / favourites.length)).toBeLessThan(0.09)
  })
})

describe('reasons', () => {
  const reasonFor = (game) => hard.reason(game.view(game.actor), fitted(game))

  it('give the plan, and what it does to this turn’s income', () => {
    const usa = { environment: 5, hand: ['Green Party', 'Conservation Legislation'] }
    expect(reasonFor(scenario({ phase: 'policy', usa }))).toBe(
      'With this and then Conservation Legislation, your lowest trait should pay 9 PP this turn, not 5.',
    )
  })

  it('give what an answer should bring', () => {
    // 4D6 PP for aid.
    expect(reasonFor(scenario({ turn: 20, globals: ['Famine Relief'] }))).toBe(
      'By the end of the game it should gain you about 14 PP.',
    )
  })

  it('weigh it against the move played, in a review', () => {
    // Each ECO of aid earns 1D6 PP.
    const game = scenario({ turn: 20, globals: ['Famine Relief'] })
    const [better, played] = [4, 2].map((amount) => ({ type: 'aid', amount }))
    expect(hard.reason(game.view('usa'), better, played)).toContain(
      'about 7 PP more to you than the move played.',
    )
  })

  it('are one whole sentence at every kind of decision', () => {
    const kinds = new Set()
    for (const seed of range(4)) {
      playThrough(`reasons ${seed}`, Array(4).fill('hard'), (game, state) => {
        const view = game.view(state, game.toAct(state))
        const line = hard.reason(view, hard.choose(view, SeededChance.from(`${seed} ${state.turn}`)))
        expect(line).toMatch(/^[A-Z“][^.]{20,240}\.$/)
        expect(line).not.toMatch(/NaN|undefined|Infinity|not among|would add less than/)
        kinds.add(state.decision.kind)
      })
    }
    expect([...kinds]).toEqual(
      expect.arrayContaining(['discard', 'offer', 'answer', 'confirm', 'convert', 'war']),
    )
  })
})
