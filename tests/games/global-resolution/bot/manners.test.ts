import { describe, expect, it } from 'vitest'
import { makeBot } from '../../../../src-main/ai/bots.ts'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { range } from '../../../../src-main/engine/lists.ts'
import { globalResolution } from '../../../../src-main/games/global-resolution/index.ts'
import { questionFor } from '../../../../src-main/host/match/bot-turns.ts'
import { playThrough } from '../playthrough.ts'
import { cards, scenario } from '../scenario.ts'

const setup = { sides: ['usa', 'eu'], rules: [] }

// The USA lacks ENV and the EU lacks DEF.
const offering = (name, wants = 'environment') =>
  scenario({
    phase: 'trade',
    usa: { environment: 1, defence: 30, hand: ['National Security', 'Conservation Legislation'] },
    eu: { defence: 1, environment: 30, hand: ['Green Party', 'Top Secret Projects'] },
  }).choose('offer', { target: 1, cards: cards(name), wants })

describe('the count of recent offers', () => {
  const pestered = (usa) => {
    const game = scenario({ phase: 'trade', usa: { hand: ['Green Party'], ...usa } })
    for (const target of [1, 1, 1])
      game.choose('offer', { target, cards: cards('Green Party'), wants: null }).choose('decline')
    return game
  }

  it('rises with each offer, and halves every second turn', () => {
    const game = pestered({})
    const counts = range(5).map((turns) => (turns > 0 ? game.finishTurn() : game).player().recentOffers)
    expect(counts).toEqual([3, 3, 1, 1, 0])
  })

  it('is not begun in a game stored without it, whose moves must replay to the same state', () => {
    expect(pestered({ recentOffers: undefined }).player().recentOffers).toBeUndefined()
  })
})

describe.each(['easy', 'normal', 'hard'])('%s', (level) => {
  const move = (game) =>
    makeBot(globalResolution, setup, level)(game.view(game.actor), SeededChance.from('trade'))

  it('returns what the proposer needs for what it needs itself', () => {
    const game = offering('National Security')
    expect(move(game)).toEqual({ type: 'answer', cards: cards('Green Party') })
    expect(move(game.choose('answer', { cards: cards('Green Party') }))).toEqual({ type: 'confirm' })
  })

  it('meets a generous offer with the trait that was asked for', () => {
    // By the proposer's own scores, DEF is worth far more than the SOC that it wants.
    const asking = (wants) =>
      scenario({
        phase: 'trade',
        usa: { defence: 1, social: 30, hand: ['National Security'] },
        eu: { defence: 1, social: 30, hand: ['New Social Media'] },
      }).choose('offer', { target: 1, cards: cards('National Security'), wants })
    expect(move(asking('social'))).toEqual({ type: 'answer', cards: cards('New Social Media') })
    expect(move(asking('environment'))).toEqual({ type: 'decline' })
  })

  /** Each side lacks what the other has to spare. */
  const asking = (usa, wanting = 1) =>
    scenario({
      phase: 'trade',
      usa: { environment: 1, defence: 30, hand: ['National Security'], ...usa },
      eu: { defence: wanting, environment: 30, hand: ['Green Party'] },
    }).choose('offer', { target: 1, cards: cards('National Security'), wants: 'environment' })

  it('tires of a pest', () => {
    expect(move(asking({ recentOffers: 0 })).type).toBe('answer')
    expect(move(asking({ recentOffers: 6 })).type).toBe('decline')
  })

  it('refuses the leader some trade that it would make with a nation far behind', () => {
    const answers = (prestige) =>
      range(30, 1).filter((defence) => move(asking({ prestige }, defence)).type === 'answer')
    expect(answers(600).length).toBeLessThan(answers(0).length)
  })

  it('declines a card that is no use to it', () => {
    expect(move(offering('Conservation Legislation'))).toEqual({ type: 'decline' })
  })

  it.each([[['Top Secret Projects']], [[]]])(
    'withdraws when a card it needs is answered with %j',
    (answer) => {
      const game = offering('Conservation Legislation').choose('answer', { cards: cards(...answer) })
      expect(move(game)).toEqual({ type: 'withdraw' })
    },
  )

  it.each([
    { players: 6, games: 5, rules: [] },
    { players: 2, games: 10, rules: [] },
    { players: 2, games: 20, rules: ['short-game'] },
    { players: 2, games: 5, rules: ['long-game'] },
  ])(
    'makes an offer in at most one turn of four, among $players under $rules',
    ({ players, games, rules }) => {
      const events = range(games).flatMap(
        (seed) => playThrough(`offers ${seed}`, Array(players).fill(level), undefined, rules).events,
      )
      const count = (wanted) => events.filter(({ type }) => type === wanted).length
      expect(count('offer')).toBeGreaterThan(0)
      expect(count('offer')).toBeLessThanOrEqual((players * count('turn')) / 4)
    },
  )

  it('is asked the same question whether a person or a bot makes the offer', () => {
    const { rules: game, state } = offering('National Security')
    const [ofPerson, ofBot] = [
      { name: 'Ada', person: true, bot: null },
      { name: 'Bot', person: false, bot: 'hard' },
    ].map((proposer) => {
      const seats = [proposer, { name: 'Other', person: false, bot: level }]
      const snapshot = { setup, state, seats, seed: 'alike', logged: 3 }
      return questionFor({ game }, snapshot, 1, level)
    })
    expect(ofPerson.view.trade.offered).toEqual(cards('National Security'))
    expect(ofPerson).toEqual(ofBot)
  })
})
