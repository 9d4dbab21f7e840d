import { describe, expect, it } from 'vitest'
import { scenario, scores } from '../../scenario.ts'

describe('ruling 14', () => {
  it('takes new cards, then older ones, then the global row with a new global card last', () => {
    const game = scenario({
      flip: ['Famine Relief', 'Uprising'],
      globals: ['Biomedical Technology', 'Refugee Crisis'],
      usa: { flips: 2, crises: ['Oil War', 'Tsunami Recovery', 'Rebellion'] },
    })
    const asked = []
    while (game.actor === 'usa') {
      asked.push(game.question.split(' on ')[1])
      game.choose(game.choices.at(-1))
    }
    expect(asked).toEqual([
      'Uprising',
      'Oil War',
      'Rebellion',
      'Biomedical Technology',
      'Refugee Crisis',
      'Famine Relief',
    ])
  })

  it('flips Engagement’s second card only once the first is resolved', () => {
    const game = scenario({ phase: 'quirk', flip: ['Uprising', 'Illiteracy'] })
      .quirks(10)
      .skipTo('usa')
    expect(game.row()).toEqual(['Uprising'])
    expect(game.choose('appease').question).toBe('usa: living on Illiteracy')
  })

  it('puts a war that is received at the end of its holder’s row', () => {
    const game = scenario({ usa: { crises: ['Oil War'] }, eu: { crises: ['Illiteracy'] } })
    expect(game.choose('handOff', { target: 1 }).row('eu')).toEqual(['Illiteracy', 'Oil War'])
  })
})

it('ruling 15: asks about each open War, Economic, Standard of Living and Crime card once a turn', () => {
  const game = scenario({ usa: { crises: ['Oil War', 'Tech Bubble', 'Illiteracy', 'Drug Cartels'] } })
  for (const turn of [1, 2]) {
    game.skipTo('usa', 'crisis', turn)
    game.rolls(10).choose('diplomacy')
    game.rolls(1).choose('austerity', { boost: 0 })
    game.rolls(11, 11).choose('ignore')
    expect(game.rolls(18).choose('suppress').actor).toBe('eu')
  }
})

describe('ruling 17', () => {
  it.each([
    ['Acid Rain', (game) => game.choose('ignore')],
    ['Assassination', (game) => game.rolls(11).choose('coverUp')],
    ['Boomer Sinks', (game) => game],
  ])('discards %s once it is resolved', (name, resolve) => {
    const game = resolve(scenario({ flip: [name] }))
    expect([game.discarded(name), game.row()]).toEqual([true, []])
  })

  it.each([
    ['Acid Rain', 'invest', 19, 2],
    ['Biomedical Technology', 'research', 9, 3],
  ])('buys no more rolls on %s with ECO won there', (name, type, face, economy) => {
    const game = scenario({ flip: [name], usa: { economy: 1 } })
    expect(game.refusal(type, { amount: 2 })).toBe('That costs 2 ECO, and you have 1.')
    game.rolls(face).choose(type, { amount: 1 })
    expect([game.player().economy, game.actor]).toEqual([economy, 'eu'])
  })
})

describe('an Environmental Opportunity', () => {
  const opportunity = (usa = {}) => scenario({ flip: ['Acid Rain'], usa })

  it('rolls once for each ECO, up to five', () => {
    expect(opportunity().refusal('invest', { amount: 6 })).toMatch('at most 5 ECO')
    const game = opportunity().rolls(1, 3, 5, 7, 9).choose('invest', { amount: 5 })
    expect(game.lastChange()).toEqual(scores('ECO-5 ENV+4 SOC+6'))
  })

  it('costs 1 ENV when nothing is paid, unasked when nothing can be', () => {
    expect(opportunity().choose('invest', { amount: 0 }).lastChange()).toEqual(scores('ENV-1'))
    expect(opportunity({ economy: 0 }).lastChange()).toEqual(scores('ENV-1'))
    expect(opportunity({ economy: 0 }).logged('respond')).toMatchObject([{ forced: true }])
  })
})

it('refuses an answer from another list, and names the crisis in hand', () => {
  expect(scenario({ flip: ['Oil War'] }).refusal('ignore')).toMatch('what to do about Oil War')
})
