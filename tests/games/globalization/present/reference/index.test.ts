import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { ASSET_CARDS } from '../../../../../src-main/games/globalization/content/assets.ts'
import { COMBINATIONS } from '../../../../../src-main/games/globalization/content/combinations.ts'
import { present } from '../../../../../src-main/games/globalization/present/index.ts'
import { icons } from '../../../../../src-renderer/games/globalization/icons.ts'
import { everyRule, magnate, playThrough, position, setupFor } from '../positions.ts'

const pack = JSON.parse(
  readFileSync(new URL('../../../../../resources/companies.json', import.meta.url), 'utf8'),
)
const entriesOf = (setup) =>
  present(setup)
    .reference()
    .flatMap((chapter) => chapter.entries)
const entries = entriesOf(setupFor(2))

it('has one entry for each company, special card and combination', () => {
  const cards = ASSET_CARDS.filter(({ type }) => type !== 'capital')
  const wanted = [...pack, ...cards, ...Object.values(COMBINATIONS)].map(({ name }) => name)
  expect(entries.map(({ title }) => title)).toEqual(expect.arrayContaining(wanted))
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length)
})

it('quotes all 26 rulings', () => {
  const numbers = entries.flatMap(({ rulings = [] }) => rulings.map((text) => parseInt(text))).filter(Boolean)
  expect(new Set(numbers)).toEqual(new Set(Array.from({ length: 26 }, (_, index) => index + 1)))
})

it('lists a game’s own pack, and claims none of it', () => {
  const own = entriesOf({ ...setupFor(2), pack: pack.with(0, { ...pack[0], name: 'Acme' }) })
  const overview = (list) => list.find(({ id }) => id === 'companies')
  expect(own.map(({ title }) => title)).toContain('Acme')
  expect(overview(own).rulings).toBeUndefined()
  expect(overview(entries).rulings.join(' ')).toContain('ours')
})

it('says which optional rules are on, and which are ours', () => {
  const chosen = entriesOf(setupFor(2, ['streamlining', 'long-game']))
  const entry = (wanted) => chosen.find(({ id }) => id === wanted)
  expect(everyRule.filter((id) => !entry(id))).toEqual([])
  expect(chosen.map(({ title }) => title).filter((title) => title.endsWith('(on)'))).toEqual([
    'Streamlining (on)',
    'Long Game (on)',
  ])
  expect(entry('long-game').rulings.join()).toContain('ours')
  expect(entry('expenses').paragraphs.at(-1)).toContain('Streamlining changes that')
  expect(entry('knock').paragraphs[0]).toContain('$2,000M')
})

it('has every entry and icon that the presenter points at', () => {
  const used = { entry: new Set(), icon: new Set() }
  const collect = (shown) =>
    JSON.stringify(shown, (key, value) => {
      if (Object.hasOwn(used, key) && value !== undefined) used[key].add(value)
      return value
    })
  const knocked = position({ ada: { ...magnate, hand: ASSET_CARDS.map(({ name }) => name) } }).after({
    type: 'knock',
  })
  collect(entries)
  for (const decisions of [playThrough(3, 'keys'), playThrough(2, 'keys', everyRule), [knocked]]) {
    for (const { game, presenter, state, view, audience, events, board, prompt } of decisions) {
      collect([board(), presenter.progress(view), events.map((event) => presenter.describe(event, audience))])
      if (game.toAct(state) !== null) collect(prompt())
    }
  }
  expect(used.entry.size).toBeGreaterThan(70)
  expect([...used.entry].filter((id) => !entries.some((entry) => entry.id === id))).toEqual([])
  expect(used.icon).toEqual(new Set(Object.keys(icons)))
})

it.each([
  ['knocker-plays-again', 'Knocker Plays Again', 23],
  ['bid-after-passing', 'Bid After Passing', 11],
  ['defaulters-play-on', 'Defaulters Play On', 24],
])('lists %s among the other readings, and its ruling points to it', (id, name, number) => {
  const chapter = present(setupFor(2))
    .reference()
    .find(({ title }) => title === 'Other readings')
  const ruling = (list) =>
    list.flatMap(({ rulings = [] }) => rulings).find((text) => parseInt(text) === number)
  expect(chapter.entries.find((entry) => entry.id === id).paragraphs.at(-1)).toContain(`ruling ${number}.`)
  expect(ruling(entries)).toContain(`Some tables read this otherwise: see ${name}`)
  expect(ruling(entriesOf(setupFor(2, [id])))).toContain(`This game reads it otherwise: see ${name}`)
})
