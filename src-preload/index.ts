import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron'
import type { Bridge, Push } from '../src-main/api/contract.ts'
import { channels } from '../src-main/platform/channels.ts'

const bridge: Bridge = {
  request: (method, input) => ipcRenderer.invoke(channels.request, method, input),
  onPush(listener) {
    // The event stays on this side: it would hand the page all of ipcRenderer.
    const forward = (_event: IpcRendererEvent, push: Push) => listener(push)
    ipcRenderer.on(channels.push, forward)
    return () => {
      ipcRenderer.off(channels.push, forward)
    }
  },
}

contextBridge.exposeInMainWorld('worldstage', bridge)
