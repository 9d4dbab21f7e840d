import { describe, expect, it } from 'vitest'
import { enter, entry } from '../../support/career.ts'
import { testHost } from '../../support/test-host.ts'

function hostWith(entries) {
  const host = testHost()
  enter(host.saves, entries)
  const owner = host.connect()
  const people = async () => (await owner.ask('career.people')).map(({ name, games }) => `${name} ${games}`)
  const page = async (query) => (await owner.ask('career.get', query)).page
  return { ...host, owner, people, page }
}

describe('a career', () => {
  const games = [
    entry('one', [
      ['Ada', 90, 40],
      ['easy', 50],
      ['hard', 70],
    ]),
    entry('two', [
      ['Bo', 80],
      ['ada', 60, 10],
    ]),
    entry(
      'three',
      [
        ['Ada', 300, 0],
        ['hard', 20],
      ],
      { marks: { aided: [0] } },
    ),
    entry('four', [
      ['Ada', 75],
      ['Bo', 75],
      ['normal', 10],
    ]),
  ]

  it('counts games and wins by nation and level, and keeps marked games out of the best scores', async () => {
    const { page } = hostWith(games)
    const ada = await page({ name: 'ADA' })
    expect(ada).toMatchObject({ name: 'Ada', games: 4, wins: 3, marked: 1 })
    expect(ada.byGame).toMatchObject([
      {
        sides: [
          { side: 'usa', games: 3, wins: 3 },
          { side: 'china', games: 1, wins: 0 },
        ],
        levels: [
          { level: 'normal', games: 1, wins: 1 },
          { level: 'hard', games: 2, wins: 2 },
          { level: null, games: 1, wins: 0 },
        ],
        best: [{ score: 90 }, { score: 75 }, { score: 60 }],
        costs: [2, 0.5],
      },
    ])
    expect(await page({ name: 'Ada', unmarked: true })).toMatchObject({ games: 3, wins: 2, marked: 1 })
    expect(await page({ name: 'hard' })).toBeNull()
  })

  it('keeps head-to-head records, and pages its lists from the latest', async () => {
    const { owner } = hostWith(games)
    expect(await owner.ask('career.rivals', { name: 'Ada', limit: 3 })).toEqual([
      { name: 'Bo', bot: null, ahead: 0, level: 1, behind: 1 },
      { name: 'Normal AI', bot: 'normal', ahead: 1, level: 0, behind: 0 },
      { name: 'Hard AI', bot: 'hard', ahead: 2, level: 0, behind: 0 },
    ])
    expect(await owner.ask('career.games', { name: 'Ada', offset: 1, limit: 2 })).toMatchObject([
      { name: 'three', marks: ['aided'], slot: null },
      { name: 'two', marks: [], seat: 1, cost: 10 },
    ])
  })

  it('keeps the best medal of each scenario', async () => {
    const at = (label, score, id, medal) =>
      entry(
        label,
        [
          ['Ada', score],
          ['hard', 50],
        ],
        { trial: { id, medal } },
      )
    const { page, owner } = hostWith([
      at('a', 60, 'thaw', 'gold'),
      at('b', 99, 'thaw', 'silver'),
      at('c', 55, 'crash', 'bronze'),
      at('d', 10, 'boom', null),
    ])
    expect((await page({ name: 'Ada' })).medals).toEqual({ gold: 1, silver: 0, bronze: 1 })
    expect(await owner.ask('career.medals', { name: 'Ada' })).toMatchObject([
      { id: 'crash', medal: 'bronze' },
      { id: 'thaw', medal: 'gold', margin: 10, tries: 2 },
    ])
    expect(await owner.ask('challenges.played')).toEqual([])
  })

  const challenge = (label, score, rival, medal, marks?) =>
    entry(
      label,
      [
        ['Player', score],
        ['hard', rival],
      ],
      { trial: { kind: 'challenge', id: 'GR-105VKR', medal }, marks },
    )

  it('ranks the tries at a challenge by their margins', async () => {
    const { owner } = hostWith([challenge('a', 200, 190, 'bronze'), challenge('b', 150, 120, 'bronze')])
    expect(await owner.ask('challenges.played')).toMatchObject([{ best: { margin: 30, tries: 2 } }])
  })

  it('gives the medal to a try that ends just as one that the AI played did', async () => {
    const { owner } = hostWith([challenge('a', 9, 5, null, { aided: [0] }), challenge('a', 9, 5, 'gold')])
    expect(await owner.ask('challenges.played')).toMatchObject([{ best: { medal: 'gold' } }])
  })
})

describe('a new name', () => {
  const duel = (label, name) =>
    entry(label, [
      [name, 1],
      ['hard', 2],
    ])

  it('in Settings takes the career along, there and back, and can be parted from it', async () => {
    const { owner, people, page } = hostWith([duel('a', 'Player'), duel('b', 'Ada')])
    await owner.ask('settings.set', { name: 'Ada' })
    expect(await people()).toEqual(['Ada 2'])
    await owner.ask('settings.set', { name: '__proto__' })
    expect(await page({ name: 'Ada' })).toMatchObject({ name: '__proto__', formerNames: ['Player', 'Ada'] })
    await owner.ask('settings.set', { name: 'Ada' })
    expect(await people()).toEqual(['Ada 2'])
    await owner.ask('career.separate', { name: 'Player' })
    expect(await people()).toEqual(['Ada 1', 'Player 1'])
  })

  it('in Settings leaves two people apart, whom only a rename of the career joins', async () => {
    const { owner, people } = hostWith([duel('a', 'Ada'), duel('b', 'Bo')])
    await owner.ask('settings.set', { name: 'Ada' })
    await owner.ask('settings.set', { name: 'Bo' })
    expect(await people()).toEqual(['Bo 1', 'Ada 1'])
    await owner.ask('career.rename', { name: 'Bo', to: 'Ada' })
    expect(await people()).toEqual(['Ada 2'])
  })
})
