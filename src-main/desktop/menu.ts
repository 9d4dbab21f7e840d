import { app, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron'
import { logPath } from '../platform/log-file.ts'
import { showAbout } from './about.ts'
import type { FileCommands, ShowWindow } from './file-commands.ts'
import type { Surroundings } from './window.ts'

const separator: Item = { type: 'separator' }

export function installMenu(
  { layout, dataDir, report }: Surroundings,
  showWindow: ShowWindow,
  files: FileCommands,
  showBigScreen: ShowWindow,
): void {
  const isMac = process.platform === 'darwin'
  const onMac = (...items: Item[]) => (isMac ? items : [])
  const open = async (path: string) => {
    const failure = await shell.openPath(path)
    if (failure) report(`${path} could not be opened: ${failure}`)
  }

  const file: Item[] = [
    { label: 'Home', accelerator: 'CmdOrCtrl+Shift+H', click: () => showWindow('/') },
    { label: 'Saved games', accelerator: 'CmdOrCtrl+L', click: () => showWindow('/saves') },
    { label: 'Campaigns', click: () => showWindow('/campaigns') },
    separator,
    { label: 'Import…', accelerator: 'CmdOrCtrl+O', click: () => void files.open() },
    { label: 'Export…', accelerator: 'CmdOrCtrl+E', click: () => void files.exportShown() },
    separator,
    { label: 'Show data folder', click: () => void open(dataDir) },
    separator,
    { role: isMac ? 'close' : 'quit' },
  ]
  const help: Item[] = [
    { label: 'Show log file', click: () => void open(logPath(dataDir)) },
    separator,
    // The system's own panel has no room for these, and on Linux it has buttons that lead nowhere.
    {
      label: isMac ? 'Credits and licence' : 'About Worldstage',
      click: () => void showAbout(showWindow(), layout),
    },
  ]
  const menus: Item[] = [
    ...onMac({ role: 'appMenu' }),
    { label: '&File', submenu: file },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [{ label: 'Big screen', click: () => showBigScreen() }, separator, ...viewItems()],
    },
    ...onMac({ role: 'windowMenu' }),
    { role: 'help', label: '&Help', submenu: help },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus))
}

function viewItems(): Item[] {
  return [
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    // The role's own shortcut is the plus sign, which needs Shift on most keyboards.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomOut' },
    separator,
    { role: 'togglefullscreen' },
    separator,
    { role: 'reload' },
    ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
  ]
}
