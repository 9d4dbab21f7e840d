import { dialog } from 'electron'
import { expect, it, vi } from 'vitest'
import { fileCommands } from '../../src-main/desktop/file-commands.ts'
import { saveFile } from '../support/save-file.ts'
import { scratchFolder } from '../support/scratch.ts'

vi.mock('electron', () => ({ dialog: { showMessageBox: vi.fn() } }))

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
