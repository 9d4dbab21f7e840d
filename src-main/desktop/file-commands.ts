import { dialog, type BrowserWindow } from 'electron'
import { basename } from 'node:path'
import type { Reply } from '../api/contract.ts'
import type { Service } from '../api/service.ts'
import { importPath, nativeFiles } from './files.ts'

/** Brings the window forward, at a screen if one is named. */
export type ShowWindow = (route?: string) => BrowserWindow

/** What the File menu and a double click do. No page has asked, so a failure gets a native box. */
export interface FileCommands {
  /** Asks for a file, unless it is given one. */
  open(path?: string): Promise<void>
  exportShown(): Promise<void>
}

const screenOfASave = /#\/(?:table|replay|review|campaign)\/([\w-]+)/

export function fileCommands(service: Service, showWindow: ShowWindow): FileCommands {
  function complain(message: string, { reason, cancelled }: Omit<Reply & { ok: false }, 'ok'>): void {
    // Work is cancelled by the person, or by a quit, which a box would meet with a new window.
    if (cancelled) return
    // `showErrorBox` would hold up the host, and every guest with it, until the box was closed.
    void dialog.showMessageBox(showWindow(), { type: 'error', message, detail: reason })
  }

  return {
    async open(path) {
      const reply = await (path ? importPath(service, path) : nativeFiles(showWindow(), service).importSave())
      if (!reply.ok) complain(`${path ? basename(path) : 'This file'} cannot be imported`, reply)
      else if (reply.value) showWindow(reply.value.screen)
    },
    async exportShown() {
      const window = showWindow()
      const id = screenOfASave.exec(window.webContents.getURL())?.[1]
      if (!id) {
        complain('There is nothing to export here', { reason: 'Open a game or a campaign first.' })
        return
      }
      const reply = await nativeFiles(window, service).exportSave(id)
      if (!reply.ok) complain('This cannot be exported', reply)
    },
  }
}
