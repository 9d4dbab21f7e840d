import { app, dialog, type BrowserWindow } from 'electron'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Layout } from '../platform/layout.ts'

const pages = [
  { button: 'Credits', file: 'NOTICE.md' },
  { button: 'Licence', file: 'LICENSE' },
]

export async function showAbout(window: BrowserWindow, layout: Layout): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    title: `About ${app.getName()}`,
    icon: layout.icon,
    message: `${app.getName()} ${app.getVersion()}`,
    detail: `Global Resolution and Globalization, by their full rules.\nElectron ${process.versions.electron}`,
    buttons: [...pages.map(({ button }) => button), 'Close'],
    defaultId: pages.length,
    cancelId: pages.length,
    noLink: true,
  })
  const page = pages[response]
  if (!page) return
  const text = await readFile(join(app.isPackaged ? process.resourcesPath : layout.root, page.file), 'utf8')
  await dialog.showMessageBox(window, {
    title: page.button,
    message: page.button,
    detail: forABox(text),
    buttons: ['Back'],
  })
  await showAbout(window, layout)
}

/** A native box knows no Markdown, and wraps lines by itself. */
function forABox(text: string): string {
  return text
    .replace(/^# .*|^\|.*\n\|[ |-]+\n|\*\*|`/gm, '')
    .replace(/\[(.+?)\]\(.+?\)/g, '$1')
    .replace(/(?<=[^\n|])\n(?=[^\n|])/g, ' ')
    .replace(/^\| (.+?) +\| (.+?) +\| (.+?) +\|$/gm, '$1: $2 ($3)')
    .trim()
}
