import { describe, expect, it } from 'vitest'
import { actionSchema } from '../../../../../src-main/games/globalization/rules/moves/index.ts'
import { optionKey } from '../../../../../src-renderer/table/decision/drafting.ts'
import { cardOf, everyRule, idOf, manyDecisions, position, regionOf, textOf } from '../positions.ts'

const optionOf = (prompt, id) => prompt.options.find((option) => option.id === id)
const fieldOf = (option, key) => option.fields.find((field) => field.key === key)

/** Whether the page could draft the action from this option, by its fields alone. */
function reaches({ presenter, view, audience }, option, wanted) {
  const { action, fields, refusal } = option
  if (refusal || action.type !== wanted.type) return false
  return Object.entries(wanted).every(([key, value]) => {
    const field = fields.find((other) => other.key === key)
    if (JSON.stringify(action[key]) === JSON.stringify(value)) return true
    if (!field) return false
    if (field.type === 'amount') return value >= field.min && value <= field.max
    // A choice is judged with the rest of the draft, such as the card that pays for it.
    const actions = [{ ...wanted, [key]: field.type === 'one' ? action[key] : [] }]
    const { off } = presenter.previewDraft(view, { option, actions }, audience)
    return [value]
      .flat()
      .every((one) => field.choices.some((choice, place) => choice.value === one && !off[key][place]))
  })
}

describe('over seeded games', () => {
  it('drafts legal options, starts on one, and reaches every candidate', () => {
    const kinds = new Set()
    for (const shown of manyDecisions()) {
      const { game, state, prompt } = shown
      if (game.toAct(state) === null) continue
      const { kind, options, initial, decline } = prompt()
      kinds.add(kind)
      const open = options.filter(({ refusal }) => !refusal)
      const ways = decline ? [...open, { ...decline, fields: [] }] : open
      expect(open.map(({ id }) => id)).toContain(initial)
      expect(options.filter(({ action }) => !actionSchema.safeParse(action).success)).toEqual([])
      expect(ways.filter(({ action }) => game.refusal(state, action) !== null)).toEqual([])
      // A repayment of 0 by card is the same move as a repayment of 1 by card, which the field offers.
      const candidates = game
        .candidates(state)
        .map((one) => (one.type === 'repay' && one.amount === 0 ? { ...one, amount: 1 } : one))
      expect(candidates.filter((candidate) => !ways.some((way) => reaches(shown, way, candidate)))).toEqual(
        [],
      )
    }
    expect([...kinds].sort()).toEqual([
      'appeal',
      'bidding',
      'choosing',
      'expenses',
      'insurance',
      'paying',
      'privateAuction',
      'transactions',
    ])
  })
})

describe('the Transactions menu', () => {
  it('starts on the auction, and says why each verb is off', () => {
    const prompt = position({ ada: { owns: ['Loco Motors'] } }).prompt()
    const off = prompt.options.filter(({ refusal }) => refusal).map(({ id }) => id)
    expect(optionOf(prompt, prompt.initial).label).toBe('Go to auction')
    expect(off).toEqual(['broker', 'privateAuction', 'sue', 'placeDisaster', 'repay', 'knock'])
  })

  it('has a key of its own for every verb', () => {
    const ada = { hand: ['Broker', '$50M'] }
    const listed = { 'Loco Motors': 0, 'Calgary Burners': 1 }
    const { options } = position({ ada, listed, disasters: [0], optionalRules: everyRule }).prompt()
    expect(options.map((option, place) => optionKey(option, place, options.length)).join('')).toBe(
      '123456789BSCA0',
    )
  })

  it('ends the turn instead when no company is left to sell', () => {
    expect(optionOf(position({ unseenCompanies: [] }).prompt(), 'end').label).toBe('End turn')
  })

  it('lists the cheap offices first, each with its place on the board', () => {
    const { choices } = fieldOf(optionOf(position({ ada: { hand: ['$50M'] } }).prompt(), 'office'), 'region')
    expect(choices.map(({ label }) => label).slice(0, 3)).toEqual(['Latin America', 'Europe', 'Africa'])
    expect(choices[1]).toMatchObject({ label: 'Europe', target: `region:${regionOf('Europe')}` })
  })

  it('offers any loan and any Perceived Value card, and starts with neither', () => {
    const { prompt } = position({ ada: { owns: ['Loco Motors'], hand: ['$10M', 'Synergy'] } })
    const factory = optionOf(prompt(), 'factory')
    expect(factory.action).toMatchObject({ borrow: null, spend: [] })
    expect(fieldOf(factory, 'borrow')).toMatchObject({ min: 0, max: 10 })
    expect(fieldOf(factory, 'spend').choices.map(({ label }) => label)).toEqual(['Synergy'])
  })

  it('ticks a Perceived Value card only when nothing else can pay', () => {
    const { prompt } = position({ ada: { owns: ['Loco Motors'], hand: ['Synergy'], debt: 40 } })
    expect(optionOf(prompt(), 'factory').action.spend).toEqual([cardOf('Synergy')])
  })

  it('asks how to pay for a rival’s public company, and not for a free reclaim', () => {
    const ada = { hand: ['Broker', '$50M', 'Synergy'] }
    const prompt = position({ ada, listed: { 'Loco Motors': 0, 'Calgary Burners': 1 } }).prompt()
    const [reclaim, buy] = ['broker', 'brokerBuy'].map((id) => optionOf(prompt, id))
    expect(reclaim.fields).toMatchObject([{ choices: [{ label: 'Loco Motors', detail: 'free' }] }])
    expect(buy.fields.map(({ key }) => key)).toEqual(['company', 'borrow', 'spend'])
    expect(fieldOf(buy, 'company').choices).toMatchObject([{ label: 'Calgary Burners' }])
  })

  it('aims a Disaster at a rival before the player', () => {
    const { prompt } = position({ ada: { hand: ['Disaster'] }, sam: { offices: ['North America', 'China'] } })
    expect(optionOf(prompt(), 'placeDisaster').action.region).toBe(regionOf('China'))
  })
})

describe('a bid', () => {
  const stage = {
    name: 'bidding',
    company: idOf('Calgary Burners'),
    bidder: 0,
    high: { seat: 1, amount: 55 },
    passed: [],
  }

  it('runs from $1M over the leader to all that the player can raise', () => {
    const prompt = position({ ada: { owns: ['Loco Motors'], hand: ['$10M', 'Patent'] }, stage }).prompt()
    expect(fieldOf(optionOf(prompt, 'bid'), 'amount')).toMatchObject({ min: 56, max: 10 + 25 + 30 + 10 })
    expect(textOf(prompt.notes[0])).toBe('Sam leads at $55M')
  })

  it('stays visible with its reason when the player can only pass', () => {
    const prompt = position({ stage }).prompt()
    expect(optionOf(prompt, 'bid').refusal).toBe('You can pay at most $10M.')
    expect(optionOf(prompt, prompt.initial).action).toEqual({ type: 'pass' })
  })
})
