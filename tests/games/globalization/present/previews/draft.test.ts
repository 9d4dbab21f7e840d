import { describe, expect, it } from 'vitest'
import { cardOf, factsOf, everyRule, idOf, playThrough, position, regionOf } from '../positions.ts'

/** Previews an option with some of its fields set. A list of regions or companies is a run. */
function drafting(table, id, edits = {}) {
  const shown = position(table)
  const option = shown.prompt().options.find((each) => each.id === id)
  const { key } = option.fields[0]
  const drafted = { ...option.action, ...edits }
  const actions = [drafted[key]].flat().map((pick) => ({ ...drafted, [key]: pick }))
  return {
    ...shown,
    option,
    ...shown.presenter.previewDraft(shown.view, { option, actions }, shown.audience),
  }
}

describe('several buildings at once', () => {
  const region = ['China', 'Europe', 'India'].map(regionOf)
  const ada = { owns: ['Loco Motors', 'Babyloans'], hand: ['$10M', '$10M', 'Synergy'] }

  it.each([
    [{}, '$20M in cash, $30M borrowed'],
    [{ borrow: 45 }, '$5M in cash, $45M borrowed'],
    [{ spend: [cardOf('Synergy')] }, '$20M in cash, Synergy, $10M borrowed'],
  ])('share the terms %j, and come out as foretold', (terms, paid) => {
    const draft = drafting({ ada }, 'office', { region, ...terms })
    let end = draft
    for (const action of draft.run) {
      expect(end.game.refusal(end.state, action)).toBeNull()
      end = end.after(action)
    }
    const [{ worth }] = end.board().players
    expect([draft.confirm, factsOf(draft)['You would pay']]).toEqual(['Open 3 offices for $50M', paid])
    expect(factsOf(draft)['Net worth'].split(' ').at(-1)).toBe(`$${worth}M`)
    expect(end.state.players[0].offices).toHaveLength(4)
  })

  it('add up the draw of their factories', () => {
    const draft = drafting({ ada }, 'factory', { company: ada.owns.map(idOf) })
    expect([draft.confirm, factsOf(draft)['Next draw']]).toEqual([
      'Build 2 factories for $20M',
      '9 → 11 cards',
    ])
  })

  it('borrow on the credit that the first ones bring, and no further', () => {
    // $10M of credit, and $10M more with each office.
    const home = ['Europe', 'Latin America'].map(regionOf)
    const draft = drafting({}, 'office', { region: home })
    expect(draft.refusal).toBeNull()
    expect(draft.off.region.map(Boolean)).toEqual([false, false, true, true, true, true, true, true])
    expect(drafting({}, 'office', { region: [...home, regionOf('China')] })).toMatchObject({
      refusal: expect.stringMatching(/^Too many/),
    })
    expect(drafting({ ada }, 'office', { region: home, borrow: 30 }).refusal).toBe(
      'You can borrow at most $20M for these.',
    )
  })
})

describe('a target', () => {
  it('that needs a Perceived Value card is off, with the reason, until one is ticked', () => {
    const table = { ada: { hand: ['Synergy'] } }
    const { choices } = drafting(table, 'office').option.fields[0]
    expect(choices.at(-1).refusal).toBe('That costs $20M. You have $0M in cash, and can borrow $10M.')
    expect(drafting(table, 'office', { spend: [cardOf('Synergy')] }).off.region.at(-1)).toBeNull()
  })

  it('is open exactly when the rules would take it, over a seeded game', () => {
    let off = 0
    for (const { game, state, prompt } of playThrough(3, 'targets', everyRule)) {
      if (state.round > 10) break
      for (const { action, fields } of game.toAct(state) === null
        ? []
        : prompt().options.filter(({ refusal }) => !refusal)) {
        for (const { type, key, choices = [] } of fields) {
          for (const { value, refusal = null } of choices) {
            const picked = type === 'one' ? value : [...new Set([...action[key], value])]
            if (refusal !== game.refusal(state, { ...action, [key]: picked }))
              expect.fail(`${action.type} ${key} ${value}`)
            if (refusal) off++
          }
        }
      }
    }
    expect(off).toBeGreaterThan(10)
  })
})

describe('Repay', () => {
  const synergy = [cardOf('Synergy')]

  it('shows one amount when only a card can pay', () => {
    const { option, confirm } = drafting({ ada: { debt: 40, hand: ['Synergy'] } }, 'repay')
    expect([option.action.amount, confirm]).toEqual([25, 'Repay $25M'])
  })

  it('adds a card to the cash, and holds back an amount that the card would overrule', () => {
    const table = { ada: { debt: 40, hand: ['$10M', 'Synergy'] } }
    const both = drafting(table, 'repay', { amount: 35, spend: synergy })
    expect(both.option.fields).toMatchObject([{ max: 35 }, { adds: { key: 'amount', base: 10, each: 25 } }])
    expect([both.confirm, factsOf(both)['You would pay']]).toEqual(['Repay $35M', '$10M in cash, Synergy'])
    expect(drafting(table, 'repay', { amount: 10, spend: synergy }).refusal).toContain('repays $25M')
  })
})
