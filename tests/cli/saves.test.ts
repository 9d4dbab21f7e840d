import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { upgradesOf } from '../../src-main/games/index.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import buildOnce from '../support/build-once.ts'
import { expectMistake, worldstage } from '../support/command.ts'
import { asFile, sampleScenario } from '../support/sample-scenario.ts'
import { scratchFolder } from '../support/scratch.ts'
import { seedCampaign } from '../support/seed-campaign.ts'
import { seedSave } from '../support/seed-save.ts'

beforeAll(buildOnce)

const game = 'globalization'
const json = (...args) => JSON.parse(worldstage(...args, '--json').stdout)

describe('worldstage saves', () => {
  it('lists and verifies what simulate saved', () => {
    const data = ['--data', scratchFolder()]
    const { rounds } = json(
      'simulate',
      '--game',
      game,
      '--bots',
      'normal,random',
      '--games',
      '3',
      '--save',
      ...data,
    )
    const slots = json('saves', 'list', ...data)
    expect(slots).toEqual(Array(3).fill(expect.objectContaining({ game, finished: true })))
    expect(
      slots
        .map(({ round }) => round)
        .toSorted((a, b) => a - b)
        .slice(1),
    ).toEqual([rounds.median, rounds.max])
    expect(worldstage('saves', 'verify', ...data)).toMatchObject({
      status: 0,
      stdout: '3 checked, 0 damaged\n',
    })
  })

  it('carries a game to another folder, and overwrites no file', () => {
    const [here, there] = [scratchFolder(), scratchFolder()]
    const id = seedSave(here, { game, name: 'Red \x1b[31malert' })
    const file = join(here, 'game.worldstage')
    expect(worldstage('saves', 'export', id, file, '--data', here).status).toBe(0)
    expectMistake(worldstage('saves', 'export', id, file, '--data', here), 'exists already')

    const imported = json('saves', 'import', file, '--data', there)
    expect(json('saves', 'list', '--data', there)).toMatchObject([
      { id: imported.id, name: 'Red \x1b[31malert', game, round: 1, finished: false },
    ])
    expect(worldstage('saves', 'list', '--data', there).stdout).not.toContain('\x1b')

    writeFileSync(file, readFileSync(file).subarray(0, 200))
    expectMistake(worldstage('saves', 'import', file), 'cut short')
  })

  it('refuses to import a scenario, and gives the command that opens one', () => {
    const file = join(scratchFolder(), 'my own.json')
    writeFileSync(file, asFile(sampleScenario()))
    const refused = worldstage('saves', 'import', file)
    expectMistake(refused, 'looks like a scenario')
    expect(refused.stderr).toContain('"worldstage FILE"')
  })

  it('exits with 1 when a slot is damaged, and names it', () => {
    const dataDir = scratchFolder()
    const [hurt] = [seedSave(dataDir, { game }), seedSave(dataDir, { game })]
    const { db } = openSaves(dataDir, upgradesOf)
    db.run("UPDATE snapshots SET data = x'00' WHERE slot = ?", hurt)
    db.close()
    const { status, stdout } = worldstage('saves', 'verify', '--json', '--data', dataDir)
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { checked: 2, damaged: [{ id: hurt, checkpoint: 1 }] },
    ])
    expect(worldstage('saves', 'verify', '--data', dataDir).stdout).toContain('turn plans are lost')
  })

  it('names a damaged campaign and setting, and mends the campaign', () => {
    const dataDir = scratchFolder()
    const id = seedCampaign(dataDir, { games: [game, game], played: 1 })
    const { db, preferences } = openSaves(dataDir, upgradesOf)
    preferences.set('settings', { name: 'Ada' })
    db.run("UPDATE campaigns SET data = x'00'")
    db.run("UPDATE preferences SET value = replace(value, 'Ada', 'Adc')")
    db.close()
    const { status, stdout } = worldstage('saves', 'verify', '--json', '--data', dataDir)
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { damaged: [], damagedCampaigns: [{ id }], damagedSettings: ['settings'], setAside: null },
    ])
    expect(json('saves', 'repair', id, '--data', dataDir)).toEqual({ id })
    expect(json('saves', 'verify', '--data', dataDir).damagedCampaigns).toEqual([])
  })

  it('shows a career, carries it to another folder once, and finds and mends a damaged entry', () => {
    const [here, there] = [scratchFolder(), scratchFolder()]
    seedSave(here, { game, until: 'end', names: ['Ada'] })
    const file = join(here, 'career.worldstage')
    json('saves', 'export', 'career', file, '--data', here)
    expect([1, 2].map(() => json('saves', 'import', file, '--data', there).added)).toEqual([1, 0])
    expect(worldstage('saves', 'career', 'ada', '--data', there).stdout).toMatch(
      /^Ada: 1 game, .* 1 marked\n/,
    )

    const { db } = openSaves(here, upgradesOf)
    db.run("UPDATE career SET data = x'00'")
    db.close()
    expect(worldstage('saves', 'verify', '--data', here)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('saves repair career'),
    })
    expect(json('saves', 'repair', 'career', '--data', here)).toEqual({ id: 'career', lost: 0 })
  })

  it('names a game that no play could have led to, and offers it no repair', () => {
    const dataDir = scratchFolder()
    const edit = (state) => state.assetDeck.pop()
    const id = seedSave(dataDir, { game, edit })
    const { status, stdout } = worldstage('saves', 'verify', '--json', '--data', dataDir)
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { damaged: [], impossible: [{ id, round: 1 }] }])
  })

  it.each([
    [['export', 'nope', 'out.worldstage'], 'no saved game "nope"'],
    [['import', 'missing.worldstage'], 'There is no file missing.worldstage.'],
    [['import', '.'], 'is a folder'],
  ])('refuses %j', (args, cause) => {
    expectMistake(worldstage('saves', ...args), cause)
  })
})
