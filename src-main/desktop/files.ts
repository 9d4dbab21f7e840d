import { dialog, type BrowserWindow, type FileFilter } from 'electron'
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Reply } from '../api/contract.ts'
import { packFiles, readPack, saveFiles, standardPack } from '../api/files.ts'
import type { ExportedFile, FileKind, Files } from '../api/files.ts'
import type { Service } from '../api/service.ts'
import { messageOf } from '../engine/errors.ts'
import { writeWhole } from '../platform/whole-file.ts'

const cancelled = { ok: true, value: null } as const

/** The page's `Files`, by native dialogs. On this side, a dropped file is a path. */
export interface NativeFiles extends Omit<Files, 'importSave'> {
  importSave(path?: string): ReturnType<Files['importSave']>
}

export function nativeFiles(window: BrowserWindow, service: Service): NativeFiles {
  async function choose(kind: FileKind): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(window, {
      filters: filtersFor(kind),
      properties: ['openFile'],
    })
    return filePaths[0]
  }

  async function save(kind: FileKind, file: Reply<ExportedFile>): Promise<Reply<string | null>> {
    if (!file.ok) return file
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: file.value.name,
      filters: filtersFor(kind),
      // Only Linux has to be told to ask.
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    })
    if (canceled) return cancelled
    try {
      await writeWhole(filePath, file.value.bytes, { replace: true })
      return { ok: true, value: basename(filePath) }
    } catch (error) {
      return { ok: false, reason: `The file cannot be written (${messageOf(error)}). Try another folder.` }
    }
  }

  return {
    exportSave: async (id) => save(saveFiles, await service.exportFile(id)),
    exportPack: (game) => save(packFiles, standardPack(game)),
    async importSave(given) {
      const path = given ?? (await choose(saveFiles))
      return path === undefined ? cancelled : importPath(service, path)
    },
    async loadPack(game) {
      const path = await choose(packFiles)
      if (path === undefined) return cancelled
      const reading = await readWith(packFiles, path, (bytes) => readPack(game, bytes))
      return reading.ok ? { ok: true, value: { fileName: basename(path), reading: reading.value } } : reading
    },
  }
}

export function importPath(service: Service, path: string): ReturnType<Files['importSave']> {
  return readWith(saveFiles, path, (bytes) => service.importFile(bytes))
}

async function readWith<Value>(
  kind: FileKind,
  path: string,
  take: (bytes: Uint8Array) => Reply<Value> | Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  try {
    const facts = await stat(path)
    if (!facts.isFile()) return { ok: false, reason: `${basename(path)} is not a file.` }
    return facts.size > kind.largest ? { ok: false, reason: kind.tooLarge } : await take(await readFile(path))
  } catch (error) {
    return { ok: false, reason: `The file cannot be read (${messageOf(error)}).` }
  }
}

function filtersFor({ name, extension }: FileKind): FileFilter[] {
  return [{ name, extensions: [extension] }]
}
