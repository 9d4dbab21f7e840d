import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { perceivedValue } from '../../../../src-main/games/globalization/model/perceived-value.ts'
import { rulesetOf } from '../../../../src-main/games/globalization/rules/ruleset-of.ts'
import { idOf, position, setupFor } from './positions.ts'

const ruleset = rulesetOf(setupFor(2))
const rowOf = (owns, key) =>
  position({ ada: { owns } })
    .board()
    .own.tracker.find((row) => row.key === key)
const dollars = (text) => Number(text?.replace(/\D/g, '') ?? 0)

it('wants a second Media company for a second Industry combination', () => {
  const owns = ['Kung Pow Cotton', 'Ra Energy', "G'Day Media", 'Brazillion to One', 'Babyloans']
  const rows = ['distribution-once', 'persuasion-once'].map((key) => rowOf(owns, key))
  expect(rows.filter(({ scores }) => scores)).toHaveLength(1)
  const { next } = rows.find(({ scores }) => !scores)
  expect(next.needs).toBe('needs Media')
  expect(next.companies).toHaveLength(5)
})

it.each([
  [
    ['Loco Motors'],
    'monopoly-2',
    { name: 'Local Monopoly', needs: 'needs Finnish Products', amount: '$100M' },
  ],
  [['Loco Motors', 'Kenya Build It'], 'monopoly-2', { name: 'Expanding Monopoly', amount: '$200M' }],
  [
    ['Nuclear Thais', 'Loco Motors', 'Ra Energy'],
    'scalar-once',
    { needs: 'needs $10M or $50M', amount: '$200M' },
  ],
  [
    ['Lima Bean Counters', 'Loco Motors', 'Ra Energy', 'Babyloans'],
    'scalar-once',
    { needs: 'needs $20M or $50M', amount: '$200M' },
  ],
  [['Loco Motors'], 'marketShare-0', { needs: 'needs Latin America and Europe', companies: [] }],
  [[], 'globalPresence-once', { needs: '1 of 9 offices', distance: 8 }],
])('with %j, shows what %s lacks', (owns, key, next) => {
  expect(rowOf(owns, key).next).toMatchObject(next)
})

it.each([
  ['Lima Bean Counters', '$100M'],
  ['Ra Energy', '$200M'],
])('scores the whole run that %s would make of $20M, $30M and $50M', (company, amount) => {
  const owns = ['Nuclear Thais', 'Loco Motors', 'Dakar Radio']
  const stage = { name: 'privateAuction', company: idOf(company) }
  const { tracker } = position({ ada: { owns }, stage }).board().own
  expect(tracker.find(({ key }) => key === 'scalar-once').next.amount).toBe(amount)
})

it('leads with what the company on offer would complete', () => {
  const stage = { name: 'privateAuction', company: idOf('Finnish Products') }
  const [first] = position({ ada: { owns: ['Loco Motors'] }, stage }).board().own.highlights
  expect(first.next).toMatchObject({ name: 'Local Monopoly', onOffer: 'with this company' })
})

it('counts the scoring combinations that the short tracker has no room for', () => {
  const owns = ruleset.companies.slice(0, 16).map(({ name }) => name)
  const { tracker, highlights, unlisted } = position({ ada: { owns } }).board().own
  const scoring = (rows) => rows.filter(({ scores }) => scores).length
  expect(unlisted).toBeGreaterThan(0)
  expect(scoring(highlights) + unlisted).toBe(scoring(tracker))
})

it('names exactly the companies that would raise the score, and scores as the rules do', async () => {
  const property = fc.property(fc.subarray([...ruleset.companies], { maxLength: 16 }), (owned) => {
    const { tracker } = position({ ada: { owns: owned.map(({ name }) => name) } }).board().own
    const ids = owned.map(({ id }) => id)
    const score = (companies) =>
      perceivedValue(ruleset, { companies, publicCompanies: [], offices: 1, cards: [] })
    expect(tracker.reduce((total, { scores }) => total + dollars(scores), 0)).toBe(score(ids))
    const raisers = ruleset.companies
      .map(({ id }) => id)
      .filter((id) => !ids.includes(id) && score([...ids, id]) > score(ids))
    const named = new Set(tracker.flatMap(({ next }) => next?.companies ?? []))
    expect([...named].sort((one, other) => one - other)).toEqual(raisers)
  })
  await fc.assert(property, { seed: 7, numRuns: 300 })
})
