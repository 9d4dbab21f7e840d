import { contextBridge, ipcRenderer, webFrame, webUtils, type IpcRendererEvent } from 'electron'
import type { Push, WindowBridge } from '../src-main/api/contract.ts'
import type { Files } from '../src-main/api/files.ts'
import { channels } from '../src-main/platform/channels.ts'

function onPushText(listener: (text: string) => void): () => void {
  // The event stays on this side: it would hand the page all of ipcRenderer.
  const forward = (_event: IpcRendererEvent, text: string) => listener(text)
  ipcRenderer.on(channels.push, forward)
  return () => {
    ipcRenderer.off(channels.push, forward)
  }
}

const bridge: WindowBridge = {
  request: (method, input) => ipcRenderer.invoke(channels.request, method, input),
  // Our own page takes the text. This is for programs that were written against a release.
  onPush: (listener) => onPushText((text) => listener(JSON.parse(text) as Push)),
  onPushText,
}

const files: Files = {
  exportSave: (id) => ipcRenderer.invoke(channels.files, 'exportSave', id),
  // The page can hand over only a file that it was given, and never names a path.
  importSave: (dropped) =>
    ipcRenderer.invoke(channels.files, 'importSave', dropped && webUtils.getPathForFile(dropped)),
  exportPack: (game) => ipcRenderer.invoke(channels.files, 'exportPack', game),
  loadPack: (game) => ipcRenderer.invoke(channels.files, 'loadPack', game),
  saveLog: (gameName, text) => ipcRenderer.invoke(channels.files, 'saveLog', gameName, text),
}

ipcRenderer.on(channels.rest, () => webFrame.clearCache())

contextBridge.exposeInMainWorld('worldstage', { ...bridge, ...files })
