import { describe, expect, it } from 'vitest'
import { CRISES } from '../../../../../src-main/games/global-resolution/content/crises.ts'
import { present } from '../../../../../src-main/games/global-resolution/present/index.ts'
import { planner } from '../../../../../src-main/games/global-resolution/present/sheets/index.ts'
import { card, crisis, playOf, scenario } from '../../scenario.ts'

const audience = { viewer: 0, names: ['Ann', 'Ben'] }

/** Every trait starts at 10. */
function sheetOf(table, draft = [], lastRound = []) {
  const game = scenario(table)
  const drafting = { draft, audience, ordered: () => null, lastRound: () => lastRound }
  const sheet = planner(game.setup).sheet(game.rules.view(game.state, 0), drafting)
  return {
    ...sheet,
    rows: sheet.sections.flatMap(({ rows }) => rows),
    after: sheet.totals.gauges.map(({ after }) => after),
  }
}

const step = (question, type, details = {}) => ({ question, action: { type, ...details } })
const plays = (name, details) => step('policy', 'play', playOf(name, details))
const meets = (kind, name, type, details) => step(`${kind} ${crisis(name)}`, type, details)
const converts = (from, to) => step('convert', 'convert', { from, to })

describe('the agenda', () => {
  it('adds up the level, the conversion and the cards, and pays the lowest trait', () => {
    const table = { phase: 'trade', usa: { environment: 5, hand: ['Military Buildup', 'Leadership'] } }
    const draft = [
      converts('social', 'environment'),
      plays('Military Buildup'),
      plays('Leadership', { trait: 'environment' }),
    ]
    const { after, totals, warnings } = sheetOf(table, draft)
    expect(after).toEqual([9, 13, 8, 9])
    expect(totals.figure).toMatchObject({ before: 5, after: 8 })
    expect(warnings).toEqual([])
  })

  it('spends nothing untouched, and warns of the unused plays', () => {
    const { steps, warnings } = sheetOf({ phase: 'trade', usa: { defence: 2, hand: ['Agriculture'] } })
    expect(steps.map(({ action }) => action.type)).toEqual(['pass', 'grow', 'pass', 'pass'])
    expect(warnings).toEqual(['3 card plays are still unused.'])
  })

  it('does not warn of them with an offer, after which it comes back', () => {
    const offer = step('offer', 'offer', { target: 1, cards: [card('Agriculture')], wants: null })
    expect(sheetOf({ phase: 'trade', usa: { hand: ['Agriculture'] } }, [offer]).warnings).toEqual([])
  })

  it.each([
    [[], 1],
    [['free-conversion'], 2],
  ])('under %j takes %i conversions', (rules, count) => {
    const draft = [converts('social', 'economy'), converts('social', 'economy')]
    expect(sheetOf({ phase: 'growth', rules }, draft).after[2]).toBe(10 - 2 * count)
  })

  it.each([
    [[], 10],
    [['minuses-are-losses'], 13],
  ])('under %j, with no ECO, Military Buildup leaves DEF at %i', (rules, defence) => {
    const table = { phase: 'policy', rules, usa: { economy: 0, hand: ['Military Buildup'] } }
    expect(sheetOf(table, [plays('Military Buildup')]).after[1]).toBe(defence)
  })

  it.each([
    ['any', 'up to 2 DEF, 2 SOC'],
    ['warOrAppease', 'up to 2 DEF, 2 SOC'],
    ['diplomacy', 'up to 1 SOC'],
  ])('says what a war that is bound to %s may cost', (next, value) => {
    const { outlook } = sheetOf({ phase: 'growth', usa: { crises: [{ name: 'Oil War', next }] } })
    expect(outlook.lines).toMatchObject([{ label: 'Oil War', value }])
  })

  it.each([
    ['trade', ['Trade', 'Growth', 'Policy']],
    ['policy', ['Policy']],
  ])('from the %s phase, answers for %j', (phase, names) => {
    const table = { phase, usa: { hand: ['Banking'] } }
    const game = scenario(table)
    const { phases } = present(game.setup).progress(game.view('usa'))
    const lit = phases.filter(({ entry }) => sheetOf(table).phases.includes(entry))
    expect(lit.map(({ name }) => name)).toEqual(names)
  })

  it('promises no more crises than are left, as the single question does', () => {
    const game = scenario({ phase: 'policy', usa: { hand: ['Think Tanks'] } }).arrange(({ crisisDeck }) => {
      crisisDeck.discards = crisisDeck.pile.splice(2)
    })
    const view = game.rules.view(game.state, 0)
    const played = plays('Think Tanks')
    const sheet = planner(game.setup).sheet(view, { draft: [played], audience, ordered: () => null })
    for (const shown of [sheet, present(game.setup).preview(view, played.action, audience)])
      expect(JSON.stringify(shown)).toContain('ee the next 2 crises')
  })
})

describe('the crisis desk', () => {
  const bubble = { usa: { crises: [{ name: 'Tech Bubble', timer: 3 }] } }

  it('starts a new crisis on no choice, and pays nothing for it', () => {
    const { rows, steps, warnings } = sheetOf(bubble)
    expect(rows).toMatchObject([{ chosen: null }])
    expect(steps).toMatchObject([{ action: { type: 'ignore' } }])
    expect(warnings[0]).toContain('Do nothing')
  })

  it('names the rival that an untouched fifth war would go to', () => {
    const [fifth, ...crises] = CRISES.filter(({ type }) => type === 'war').map(({ name }) => name)
    const game = scenario({ usa: { crises: crises.slice(0, 4) }, russia: {}, flip: [fifth] })
    const names = ['Ann', 'Ben', 'Cy']
    const drafting = { draft: [], audience: { viewer: 0, names }, ordered: () => null, lastRound: () => [] }
    const { sections, steps } = planner(game.setup).sheet(game.view('usa'), drafting)
    expect(sections[0].rows[0].note).toBe(
      `Unless you choose: “Give it away” to ${names[steps[0].action.target]}.`,
    )
  })

  it('starts an old crisis on last turn’s choice', () => {
    const action = { type: 'stimulus', boost: 2 }
    const { rows } = sheetOf(bubble, [], [{ type: 'respond', seat: 0, card: crisis('Tech Bubble'), action }])
    expect(rows).toMatchObject([{ action, note: 'As last turn' }])
  })

  it('forecasts a stimulus: 3 ECO, and half the time 2 SOC and the End phase’s 2 ECO and 1 SOC', () => {
    const { totals } = sheetOf(bubble, [meets('economic', 'Tech Bubble', 'stimulus', { boost: 0 })])
    const [economy, , social] = totals.gauges
    expect(economy).toMatchObject({ after: 6, range: { worst: 5, best: 7 } })
    expect(social.range).toEqual({ worst: 7, best: 10 })
  })

  it('holds every row to one budget', () => {
    const table = { usa: { economy: 4, ...bubble.usa }, globals: ['Famine Relief'] }
    const draft = [
      meets('economic', 'Tech Bubble', 'stimulus', { boost: 0 }),
      meets('aid', 'Famine Relief', 'aid', { amount: 2 }),
    ]
    expect(sheetOf(table, draft).rows[1].refusal).toBe('That costs 2 ECO, and you have 1.')
  })

  it.each([
    [[], undefined],
    [['three-points-a-turn'], expect.stringContaining('all your Disasters')],
  ])('under %j judges a second Disaster’s payment', (rules, refusal) => {
    const names = ['Tsunami Recovery', 'Earthquake Recovery']
    const table = { phase: 'end', rules, usa: { crises: names.map((name) => ({ name, points: 6 })) } }
    const draft = names.map((name) => meets('disaster', name, 'recover', { amount: 2 }))
    expect(sheetOf(table, draft).rows[1].refusal).toEqual(refusal)
  })

  it('asked singly, heads a Disaster’s payment as the End phase', () => {
    const game = scenario({ phase: 'end', usa: { crises: [{ name: 'Tsunami Recovery', points: 6 }] } })
    const { eyebrow } = present(game.setup).prompt(game.rules.view(game.state, 0), audience)
    expect(eyebrow).toBe('Your decision · End of the turn')
  })
})
