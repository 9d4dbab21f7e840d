import { useFileDialog } from '@vueuse/core'
import type { Reply } from '../../src-main/api/contract.ts'
import type { Files } from '../../src-main/api/files.ts'
import type { PackReading } from '../../src-main/engine/packs.ts'
import { offline } from './socket.ts'

const cancelled = { ok: true, value: null } as const

/** The owner's files in a browser, whose own downloads and file picker stand in for the native dialogs. */
export function httpFiles(secret: string): Files {
  const headers = { Authorization: `Bearer ${secret}` }

  async function download(path: string): Promise<Reply<string>> {
    const response = await fetch(`/files/${path}`, { headers })
    const encoded = response.headers.get('Content-Disposition')?.split("''")[1]
    if (!encoded) return (await response.json()) as Reply<never>
    return offer(decodeURIComponent(encoded), await response.blob())
  }

  async function upload<Value>(path: string, body: File): Promise<Reply<Value>> {
    try {
      const response = await fetch(`/files/${path}`, { method: 'POST', headers, body })
      return (await response.json()) as Reply<Value>
    } catch {
      return { ok: false, reason: `${body.name} could not be sent. Check that it is a file, and try again.` }
    }
  }

  return {
    exportSave: (id) => download(`saves/${id}`).catch(() => offline),
    exportPack: (game) => download(`packs/${game}`).catch(() => offline),
    // The browser makes the name safe for its own system.
    saveLog: (gameName, text) =>
      Promise.resolve(offer(`${gameName} log.txt`, new Blob([text], { type: 'text/plain' }))),
    async importSave(dropped) {
      const file = dropped ?? (await choose('.worldstage,.json'))
      return file ? upload('saves', file) : cancelled
    },
    async loadPack(game) {
      const file = await choose('.csv')
      if (!file) return cancelled
      const reply = await upload<PackReading>(`packs/${game}`, file)
      return reply.ok ? { ok: true, value: { fileName: file.name, reading: reply.value } } : reply
    },
  }
}

function offer(name: string, content: Blob): Reply<string> {
  const link = document.createElement('a')
  link.download = name
  link.href = URL.createObjectURL(content)
  link.click()
  // Some browsers read the file only once its place has been chosen.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
  return { ok: true, value: name }
}

function choose(accept: string): Promise<File | undefined> {
  const picker = useFileDialog({ accept, multiple: false })
  return new Promise((resolve) => {
    picker.onChange((files) => resolve(files?.[0]))
    picker.onCancel(() => resolve(undefined))
    picker.open()
  })
}
