import * as fc from 'fast-check'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { exportFileName } from '../../src-main/saves/export-file.ts'
import { saveFormat } from '../../src-main/saves/format.ts'
import { sealedFile } from '../support/save-file.ts'
import { seedRecord } from '../support/seed-save.ts'
import { testHost } from '../support/test-host.ts'

const records = ['global-resolution', 'globalization'].map((game) =>
  seedRecord({ game, until: ({ round }) => round === 2 }),
)
const fileOf = (record) => sealedFile({ campaign: null, games: [record] })
const file = fileOf(records[0])
const edited = (from, to) => gzipSync(gunzipSync(file).toString().replace(from, to))

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path]
  return [path, ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key]))]
}

describe('an import', () => {
  it.each([
    ['an empty file', Buffer.alloc(0), 'is empty'],
    ['a cut file', file.subarray(0, file.length - 40), 'cut short'],
    ['a picture', Buffer.from('\x89PNG\r\n'), 'not a Worldstage file'],
    ["another program's archive", gzipSync('{"app":"other"}'), 'not a Worldstage file'],
    ['an edited score', edited(/"prestige":\d+/, '"prestige":999'), 'edited or damaged'],
    ['an edit that broke the text', edited('"content":{', '"content":'), 'edited or damaged'],
    ['a newer format', edited(`"format":${saveFormat}`, '"format":99'), 'newer Worldstage'],
    ['a file past 50 MB unpacked', gzipSync(Buffer.alloc(50 * 1024 * 1024 + 1, ' ')), 'larger than 50 MB'],
    ['a file with no game', sealedFile({ campaign: null, games: [] }), 'neither one game nor a campaign'],
    ['a game with a round missing', fileOf({ ...records[0], rounds: records[0].rounds.slice(1) }), 'damaged'],
  ])('of %s is refused with the cause, and stores nothing', async (_, bytes, cause) => {
    const { service, saves } = testHost()
    expect(await service.importFile(bytes)).toEqual({ ok: false, reason: expect.stringContaining(cause) })
    expect(saves.gameList.list()).toEqual([])
  })

  it('with any byte changed is refused, or is the same game', async () => {
    const { service, saves, reports } = testHost()
    const change = [fc.nat(file.length - 1), fc.integer({ min: 1, max: 255 })]
    const property = fc.asyncProperty(...change, async (place, flip) => {
      const reply = await service.importFile(file.map((byte, at) => (at === place ? byte ^ flip : byte)))
      if (reply.ok) expect(saves.slots.record(reply.value.id)).toEqual(records[0])
      expect(reports).toEqual([])
    })
    await fc.assert(property, { seed: 1, numRuns: 200 })
  })

  it.each(records)(
    'of a $snapshot.game with any value changed and sealed anew is refused, or opens',
    async (record) => {
      const { service, open, reports } = testHost({
        thinkers: { think: () => new Promise(() => {}), close() {} },
      })
      const paths = pathsIn(record).slice(1)
      const junk = fc.oneof(
        fc.integer({ min: -2, max: 200 }),
        fc.jsonValue({ maxDepth: 1 }),
        fc.constant(undefined),
      )
      const property = fc.asyncProperty(fc.nat(paths.length - 1), junk, async (index, value) => {
        const changed = JSON.parse(JSON.stringify(record))
        const path = paths[index]
        path.slice(0, -1).reduce((inner, key) => inner[key], changed)[path.at(-1)] = value
        const reply = await service.importFile(fileOf(changed))
        if (reply.ok) expect((await open(reply.value.id)).update.board).toBeDefined()
        expect(reports).toEqual([])
      })
      await fc.assert(property, { seed: 2, numRuns: 150 })
    },
  )
})

describe("an export's file name", () => {
  it.each([
    ['Sunday (game 2)', 'Sunday (game 2)'],
    ['Åsa 対 Bo', 'Åsa 対 Bo'],
    ['../../etc/passwd', 'etc passwd'],
    ['a<b>:"c"|?*\n', 'a b c'],
    ['--help', 'help'],
    ['NUL', 'Game NUL'],
    ['...', 'Game'],
  ])('for %j is %j', (name, stem) => {
    expect(exportFileName(name)).toBe(`${stem}.worldstage`)
  })
})
