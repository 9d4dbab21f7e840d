import { dialog } from 'electron'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { fileCommands } from '../../src-main/desktop/file-commands.ts'
import { asFile, sampleScenario } from '../support/sample-scenario.ts'
import { saveFile } from '../support/save-file.ts'
import { scratchFolder } from '../support/scratch.ts'
import { testHost } from '../support/test-host.ts'

vi.mock('electron', () => ({ dialog: { showMessageBox: vi.fn(), showOpenDialog: vi.fn() } }))

it.each([
  ['refused', { ok: false, reason: 'It is damaged.' }, 2],
  ['cancelled', { ok: false, reason: 'That was cancelled.', cancelled: true }, 0],
])('shows a box for an import and an export only if they fail: %s', async (_, reply, boxes) => {
  vi.mocked(dialog.showMessageBox).mockClear()
  const service = { importFile: async () => reply, exportFile: async () => reply }
  const commands = fileCommands(service, () => ({
    webContents: { getURL: () => 'app://worldstage/#/table/a' },
  }))
  await commands.open(saveFile(scratchFolder()))
  await commands.exportShown()
  expect(dialog.showMessageBox).toHaveBeenCalledTimes(boxes)
})

it('opens a scenario’s briefing by File > Import, and refuses one past the limit', async () => {
  const host = testHost()
  const showWindow = vi.fn()
  const path = join(scratchFolder(), 'mine.json')
  vi.mocked(dialog.showOpenDialog).mockResolvedValue({ filePaths: [path] })
  writeFileSync(path, asFile(sampleScenario()))
  await fileCommands(host.service, showWindow).open()
  expect(dialog.showOpenDialog.mock.lastCall[1].filters[0].extensions).toContain('json')
  const [, screen, id] = showWindow.mock.lastCall[0].split('/')
  expect([screen, (await host.connect().ask('scenarios.brief', { id })).name]).toEqual([
    'scenario',
    'A Quiet Year',
  ])

  writeFileSync(path, asFile(sampleScenario({ briefing: 'Long'.repeat(11_000) })))
  await fileCommands(host.service, showWindow).open()
  expect(dialog.showMessageBox.mock.lastCall[1].detail).toContain('larger than 40 kB')
})
