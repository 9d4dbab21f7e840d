import { describe, expect, it } from 'vitest'
import { playOf } from '../../scenario.ts'
import { onScreen } from '../positions.ts'

const chances = ({ odds }) => odds.outcomes.map(({ name, faces }) => `${name} ${5 * faces}%`)
const facts = (preview) => preview.facts.map(({ label, value }) => `${label}: ${value}`)
const holding = (crisis, scores) => onScreen({ usa: { crises: [crisis], ...scores } })

describe('odds', () => {
  it.each([
    [15, '+1 for high DEF', 30, 20],
    [14, undefined, 25, 25],
    [5, '−1 for low DEF', 20, 30],
  ])('of a war at %i DEF', (defence, note, success, disaster) => {
    const preview = holding('Rebellion', { defence }).preview('war')
    expect(chances(preview)).toEqual([
      `Military success ${success}%`,
      'Situation worsens 50%',
      `Military disaster ${disaster}%`,
    ])
    expect(preview.odds.note).toBe(note)
  })

  it('move as the player pays more', () => {
    const { preview } = holding({ name: 'Tech Bubble', bonus: 3 })
    expect(chances(preview('stimulus', { boost: 0 }))).toEqual(['Success 65%', 'Failure 35%'])
    const certain = preview('stimulus', { boost: 7 })
    expect(chances(certain)).toEqual(['Success 100%', 'Failure 0%'])
    expect(facts(certain)).toEqual(['You pay: ECO 10 → 0', 'Lowest trait: 10 → 0'])
  })

  it.each([
    [false, '+5 SOC'],
    [true, '+5 ECO'],
  ])('give a war’s value as a figure (won: %s)', (won, spoils) => {
    const { odds } = holding({ name: 'Oil War', won }).preview('diplomacy')
    expect(odds.outcomes[0].effect).toContain(spoils)
  })

  it('are shown for a card that rolls', () => {
    const { preview } = onScreen({ phase: 'policy', usa: { hand: ['Fund Basic Research'] } })
    expect(preview('play', playOf('Fund Basic Research')).odds.outcomes.map(({ faces }) => faces)).toEqual(
      Array(10).fill(2),
    )
  })
})

describe('facts', () => {
  it('give the range of the lowest trait over a roll', () => {
    expect(facts(holding('Rebellion').preview('war'))).toEqual(['Lowest trait: 10 → between 8 and 10'])
  })

  it('follow a poor Fund roll on to the Ignore table', () => {
    expect(facts(holding('Illiteracy').preview('fund', { boost: 0 }))).toEqual([
      'You pay: ECO 10 → 8',
      'Lowest trait: 10 → between 7 and 8',
    ])
  })

  it('count a die for each ECO of aid', () => {
    const preview = onScreen({ globals: [{ name: 'Famine Relief', markers: 13 }] }).preview('aid', {
      amount: 3,
    })
    expect(facts(preview)).toEqual([
      'You pay: ECO 10 → 7',
      'Prestige: +3D6 PP',
      'On the card: 13 → 16 of 20',
      'Lowest trait: 10 → 7',
    ])
  })

  it('give the toll of a Disaster that is left unpaid', () => {
    const { preview } = onScreen({ phase: 'end', usa: { crises: [{ name: 'Tsunami Recovery', points: 7 }] } })
    expect(facts(preview('recover', { amount: 3 }))).toEqual([
      'You pay: ECO 10 → 7',
      'With 4 unpaid: −1 SOC, −1 ENV',
      'Lowest trait before toll: 10 → 7',
    ])
  })

  it('show what a card does to the player and to its target', () => {
    const { preview } = onScreen({ phase: 'policy', usa: { hand: ['Banking'], economy: 4 } })
    expect(facts(preview('play', playOf('Banking', { target: 1 })))).toEqual([
      'You: ECO 4 → 6',
      'Russia: ECO 10 → 9',
      'Lowest trait: 4 → 6',
    ])
  })

  it('give a rival’s certain loss as a score, and its dice as dice', () => {
    const { preview } = onScreen({ phase: 'policy', usa: { hand: ['Arms Reduction Treaty'] } })
    expect(facts(preview('play', playOf('Arms Reduction Treaty', { target: 1 })))).toEqual([
      'You: DEF 10 → 8',
      'Russia: DEF 10 → 8',
      'Also: +4D6 PP, one rival +4D6 PP',
      'Lowest trait: 10 → 8',
    ])
  })

  it('name the card that a play discards', () => {
    const { preview } = onScreen({ phase: 'policy', usa: { hand: ['War Footing', 'Banking'] } })
    expect(facts(preview('play', playOf('War Footing', { discard: 'Banking' })))).toContain(
      'You discard: Banking',
    )
  })

  it('warn when a payment leaves too little for a later crisis', () => {
    const { preview } = onScreen({ flip: ['Acid Rain'], usa: { crises: ['Tech Bubble'], economy: 7 } })
    expect(preview('invest', { amount: 4 }).warning).toBeUndefined()
    expect(preview('invest', { amount: 5 }).warning).toContain('Tech Bubble')
  })
})

describe('prompts', () => {
  it('keep options that are off in view, with the reason', () => {
    const { options, initial } = holding('Drug Cartels', { defence: 2 }).prompt()
    expect(options.map(({ refusal }) => refusal)).toEqual([
      expect.stringContaining('3 DEF'),
      undefined,
      undefined,
    ])
    expect(initial).toBe('suppress')
  })

  it('start a card on the lowest trait that it can raise', () => {
    const { options, initial } = onScreen({
      phase: 'policy',
      usa: { hand: ['Print Money', 'National Will'], environment: 3 },
    }).prompt()
    expect(options.find(({ id }) => id === initial).action).toMatchObject(
      playOf('National Will', { trait: 'environment' }),
    )
  })

  it('start on passing when no card can be played', () => {
    const { options, initial } = onScreen({
      phase: 'policy',
      usa: { hand: ['Subsidies'], economy: 0 },
    }).prompt()
    expect(options.find(({ id }) => id === initial).action).toEqual({ type: 'pass' })
  })
})
