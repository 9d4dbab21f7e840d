import { describe, expect, it } from 'vitest'
import { seenBy } from '../../../../../src-main/engine/game.ts'
import { cards, scenario } from '../../scenario.ts'

const OFFER = { target: 1, cards: cards('Banking', 'Patriotism'), wants: 'environment' }

const trading = () =>
  scenario({
    phase: 'trade',
    usa: { hand: ['Banking', 'Patriotism', 'GI Bill'] },
    eu: { hand: ['Green Party', 'Subsidies'] },
    india: { hand: ['Leadership'] },
  })
const answered = () =>
  trading()
    .choose('offer', OFFER)
    .choose('answer', { cards: cards('Green Party') })

describe('ruling 8', () => {
  it('swaps the cards once the rival has answered and the proposer has confirmed', () => {
    expect(trading().choose('offer', OFFER).question).toBe('eu: answer')
    const game = answered()
    expect(game.question).toBe('usa: confirm')
    expect(game.hand('usa')).toHaveLength(3)
    game.choose('confirm')
    expect(game.hand('usa')).toEqual(['GI Bill', 'Green Party'])
    expect(game.hand('eu')).toEqual(['Subsidies', 'Banking', 'Patriotism'])
  })

  it('allows an answer of no cards', () => {
    const game = trading().choose('offer', OFFER).choose('answer', { cards: [] }).choose('confirm')
    expect(game.hand('usa')).toEqual(['GI Bill'])
  })

  it('moves nothing on a decline or a withdrawal', () => {
    for (const game of [trading().choose('offer', OFFER).choose('decline'), answered().choose('withdraw')]) {
      expect(game.state.hands).toEqual(trading().state.hands)
      expect(game.question).toBe('usa: offer')
      expect(game.view('eu').trade).toBeNull()
    }
  })

  it('allows each player three offers, in rank order', () => {
    const game = trading()
    for (let made = 0; made < 3; made++) game.choose('offer', OFFER).choose('decline')
    expect(game.question).toBe('eu: offer')
    expect(game.choose('pass').question).toBe('india: offer')
  })

  it('asks for no offer from an empty hand', () => {
    expect(scenario({ phase: 'trade', eu: { hand: ['Banking'] } }).question).toBe('eu: offer')
  })

  it('shows the open trade to its two parties alone', () => {
    const game = answered()
    const trade = { offered: OFFER.cards, wants: 'environment', returned: cards('Green Party') }
    const seen = ['usa', 'eu', 'india', 'spectator'].map((viewer) => game.view(viewer).trade)
    expect(seen).toEqual([trade, trade, null, null])
  })

  it('keeps the cards out of a third player’s log', () => {
    const game = trading()
    const events = [
      ...game.choose('offer', OFFER).events,
      ...game.choose('answer', { cards: [] }).events,
      ...game.choose('confirm').events,
    ]
    expect(events.map(({ secret }) => secret.seats)).toEqual([
      [0, 1],
      [0, 1],
      [0, 1],
    ])
    expect(events.map((event) => seenBy(event, 2))).toEqual([
      { type: 'offer', seat: 0, rival: 1, reveals: true },
      { type: 'answer', seat: 1, rival: 0, reveals: true },
      { type: 'trade', seat: 0, rival: 1, gave: 2, got: 0 },
    ])
  })

  it.each([
    [{ cards: [] }, /at least one card/],
    [{ cards: cards('Green Party') }, /your own hand/],
    [{ cards: cards('Banking', 'Banking') }, /twice/],
    [{ target: 0 }, /not yourself/],
    [{ target: 3 }, /Nobody sits/],
  ])('refuses the offer %j', (fault, reason) => {
    expect(trading().refusal('offer', { ...OFFER, ...fault })).toMatch(reason)
  })

  it('refuses an answer made of the proposer’s cards', () => {
    expect(
      trading()
        .choose('offer', OFFER)
        .refusal('answer', { cards: cards('Banking') }),
    ).toMatch(/your own hand/)
  })
})
