import { expect, it, vi } from 'vitest'
import { isScenario } from '../../src-main/api/files.ts'
import { textOf } from '../../src-main/engine/text.ts'
import { asFile, sampleScenario } from '../support/sample-scenario.ts'
import { testHost } from '../support/test-host.ts'

vi.mock('../../src-main/engine/text.ts', { spy: true })

const text = JSON.stringify(sampleScenario({ name: 'Détente' }), null, 2)

it.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16 with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(text, 'latin1')],
  ['UTF-8 after many blank lines', Buffer.from('\r\n'.repeat(600) + text)],
])('opens a scenario in %s', async (_, bytes) => {
  expect((await testHost().service.importFile(bytes)).value).toMatchObject({
    kind: 'scenario',
    name: 'Détente',
  })
})

it.each(['', 'name,value\n', '\x89PNG\r\n'])('takes %j for no scenario', async (start) => {
  expect(await isScenario(Buffer.from(start, 'latin1'))).toBe(false)
})

it('decodes a scenario as text, and never an export', async () => {
  const host = testHost()
  const { id } = (await host.seeded({ game: 'globalization' })).update
  const { bytes } = (await host.service.exportFile(id)).value
  vi.mocked(textOf).mockClear()
  expect((await host.service.importFile(bytes)).value.kind).toBe('game')
  expect(textOf).not.toHaveBeenCalled()
  await isScenario(asFile(sampleScenario()))
  expect(textOf).toHaveBeenCalled()
})

it('names the screen of whatever a file held', async () => {
  const host = testHost()
  const { service } = host
  const page = await host.seeded({ game: 'globalization', until: 'end' })
  const players = [
    { name: 'Ann', bot: null },
    { name: 'Wild', bot: 'random' },
  ]
  const legs = [{ game: 'globalization' }, { game: 'globalization' }]
  const cup = await page.ask('campaigns.start', { name: 'Cup', players, legs })
  const again = async (id) => (await service.importFile((await service.exportFile(id)).value.bytes)).value
  const [game, campaign, career] = [await again(page.update.id), await again(cup.id), await again('career')]
  const scenario = (await service.importFile(asFile(sampleScenario()))).value
  expect([game, campaign, career, scenario].map(({ screen }) => screen)).toEqual([
    `/table/${game.id}`,
    `/campaign/${campaign.id}`,
    '/career',
    `/scenario/${scenario.id}`,
  ])
})
