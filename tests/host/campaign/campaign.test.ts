import { describe, expect, it } from 'vitest'
import { pointsFor } from '../../../src-main/host/campaign/standings.ts'
import { testHost } from '../../support/test-host.ts'

const players = [
  { name: 'Player', bot: null },
  { name: 'Steady', bot: 'normal' },
  { name: 'Wild', bot: 'random' },
]
const legs = [{ game: 'globalization' }, { game: 'global-resolution' }]
const cup = { name: 'Winter cup', players, legs }

async function started(host, choices = cup) {
  const page = host.connect()
  const { id } = await page.ask('campaigns.start', choices)
  return { page, id, get: () => page.ask('campaigns.get', { id }) }
}

async function playLeg(page, id, stop) {
  await page.ask('table.open', await page.ask('campaigns.play', { id }))
  return page.playOn(stop)
}

describe('campaign points', () => {
  it.each([
    [
      [0, 1],
      [1, 0],
    ],
    [
      [0, 0],
      [0.5, 0.5],
    ],
    [
      [3, 0, 1, 1],
      [0, 3, 1.5, 1.5],
    ],
    [
      [0, 0, 0, 3],
      [2, 2, 2, 0],
    ],
  ])('for the places %j are %j', (places, points) => {
    expect(pointsFor(places)).toEqual(points)
  })
})

describe('a campaign', () => {
  it('is left and resumed anywhere, picks nations from last to first, and ends with a champion', async () => {
    const first = testHost()
    const { page, id, get } = await started(first)
    expect((await get()).next).toEqual({ kind: 'deal', leg: 0 })
    const opening = await playLeg(page, id)
    expect(opening).toMatchObject({ campaign: id, name: 'Winter cup (game 1)' })

    const between = await get()
    const points = between.players.map((player) => player.points)
    expect(points).toEqual(pointsFor(opening.result.places))
    expect(between.next).toMatchObject({ kind: 'pick', leg: 1, player: 0 })
    expect(between.next.order.map((player) => points[player])).toEqual(points.toSorted())
    expect(between.legs[1].sides[between.next.order[0]]?.id ?? 'usa').toBe('usa')
    await expect(page.ask('campaigns.play', { id })).rejects.toThrow('Not everyone has picked')
    await expect(page.ask('campaigns.pick', { id, player: 1, side: 'india' })).rejects.toThrow('not that')
    await expect(page.ask('campaigns.pick', { id, player: 0, side: 'mars' })).rejects.toThrow(
      'cannot be picked',
    )
    await first.service.close()

    const resumed = testHost({ dataDir: first.dataDir }).connect()
    expect(await resumed.ask('campaigns.get', { id })).toEqual(between)
    await resumed.ask('campaigns.pick', { id, player: 0, side: 'india' })
    const { seats, result } = await playLeg(resumed, id)
    expect(seats.at(-1)).toMatchObject({ name: 'Player', side: 'india' })

    const end = await resumed.ask('campaigns.get', { id })
    const seatOf = ({ name }) => seats.findIndex((seat) => seat.name === name)
    const totals = players.map((player, index) => points[index] + pointsFor(result.places)[seatOf(player)])
    expect(end.course).toEqual([[0, 0, 0], points, totals])
    expect(end.next.champions).toEqual([0, 1, 2].filter((index) => totals[index] === Math.max(...totals)))
    await expect(resumed.ask('campaigns.play', { id })).rejects.toThrow('is over')
  })

  it('deals each game once', async () => {
    const { page, id } = await started(testHost())
    expect(await page.ask('campaigns.play', { id })).toEqual(await page.ask('campaigns.play', { id }))
    expect(await page.ask('saves.list')).toHaveLength(1)
  })

  it('travels in one file with its games, and is deleted and brought back with them', async () => {
    const [here, there] = [testHost(), testHost()]
    const { page, id, get } = await started(here)
    const { id: slot } = await playLeg(page, id, ({ revision }) => revision > 5)
    const imported = (await there.service.importFile((await here.service.exportFile(id)).value.bytes)).value
    const copy = await there.connect().ask('campaigns.get', { id: imported.id })
    expect(imported).toMatchObject({ kind: 'campaign', name: 'Winter cup' })
    expect(there.saves.slots.record(copy.next.slot)).toEqual(here.saves.slots.record(slot))

    const before = await get()
    await expect(page.ask('saves.delete', { id: slot, deleted: true })).rejects.toThrow('part of a campaign')
    await page.ask('campaigns.delete', { id, deleted: true })
    expect([await page.ask('campaigns.list'), await page.ask('saves.list')]).toEqual([[], []])
    await page.ask('campaigns.delete', { id, deleted: false })
    expect(await get()).toEqual(before)
  })

  it.each([
    ['one game', { legs: [legs[0]] }, 'at least 2 games'],
    ['21 games', { legs: Array(21).fill(legs[0]) }, 'at most 20 games'],
    ['five at Globalization', { players: [...players, players[1], players[2]] }, 'takes 2 to 4 players'],
    ['no name', { name: ' ' }, 'cannot be empty'],
  ])('with %s is refused', async (_, fault, reason) => {
    await expect(started(testHost(), { ...cup, ...fault })).rejects.toThrow(reason)
  })
})
