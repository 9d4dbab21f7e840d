import { describe, expect, it } from 'vitest'
import { campaignFile } from '../../support/campaign-file.ts'
import { sealedFile } from '../../support/save-file.ts'
import { seedRecord } from '../../support/seed-save.ts'
import { testHost } from '../../support/test-host.ts'

const breaches = [
  {
    game: 'globalization',
    spoil: ({ players }) => players[1].companies.push(players[0].companies[0]),
    cause: 'is in two places.',
  },
  {
    game: 'global-resolution',
    spoil: ({ hands, developmentDeck }) => hands[0].push(developmentDeck.pile[0]),
    cause: 'A card is missing, doubled or out of place.',
  },
  {
    game: 'global-resolution',
    spoil: (state) => state.players.reverse(),
    cause: 'The nations are not in rank order.',
  },
]
const copyOf = (value) => JSON.parse(JSON.stringify(value))

describe.each(breaches)('$game, where "$cause"', ({ game, spoil, cause }) => {
  const sound = seedRecord({ game, until: ({ round }) => round === 4 })

  it.each([
    ['its snapshot', 4, ({ snapshot }) => snapshot],
    ['a checkpoint', 3, ({ rounds }) => rounds[2].checkpoint],
    [
      'a restart',
      3,
      ({ rounds: [, , { checkpoint, steps }] }) => {
        const { state, chance, seed } = copyOf(checkpoint)
        return (steps[0].restart = { state, chance, seed })
      },
    ],
  ])('in %s, is refused with that cause', async (_, round, partOf) => {
    const { service, saves } = testHost()
    const record = copyOf(sound)
    spoil(partOf(record).state)
    const { reason } = await service.importFile(sealedFile({ campaign: null, games: [record] }))
    expect(reason).toContain(`a position that no game can reach (round ${round}).`)
    expect(reason).toContain(cause)
    expect(saves.gameList.list()).toEqual([])
  })
})

describe('a company with two owners', () => {
  const [{ game, spoil }] = breaches
  const shared = seedRecord({ game, until: ({ round }) => round === 4, edit: spoil })

  it('keeps a whole campaign out, and its game is named', async () => {
    const { service, saves } = testHost()
    const { reason } = await service.importFile(campaignFile([seedRecord({ game, until: 'end' }), shared]))
    expect(reason).toContain('(game 2, round 4)')
    expect(saves.gameList.list()).toEqual([])
  })

  it('is named if it is stored already, and still opens', async () => {
    const { saves, open } = testHost()
    const page = await open(saves.slots.add(shared).id)
    expect(page.update.decision).not.toBeNull()
    expect(JSON.stringify(await page.ask('saves.examine', { id: page.update.id }))).toContain(
      'is in two places.',
    )
  })
})
