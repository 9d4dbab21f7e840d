import { screen, type BrowserWindow } from 'electron'
import type { Service } from '../api/service.ts'
import { carryMessages } from './ipc.ts'
import { pageWindow, type Surroundings } from './window.ts'

const usualSize = { width: 1280, height: 720 }

/** It fills a display that the app's own window is not on, if there is one. It is no owner, and reaches no file. */
export function openBigScreen(
  surroundings: Surroundings,
  service: Service,
  main: BrowserWindow,
): BrowserWindow {
  const inUse = screen.getDisplayMatching(main.getBounds())
  const spare = screen.getAllDisplays().find(({ id }) => id !== inUse.id)
  const window = pageWindow(surroundings, {
    ...(spare ? { ...spare.bounds, fullscreen: true } : usualSize),
    autoHideMenuBar: true,
  })
  carryMessages(window.webContents, service, 'screen')
  // Left open, it would keep the app running with no way to play.
  const close = () => window.destroy()
  main.once('closed', close)
  window.once('closed', () => main.off('closed', close))
  return window
}
