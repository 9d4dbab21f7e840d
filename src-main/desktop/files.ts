import { dialog, type BrowserWindow, type FileFilter } from 'electron'
import { existsSync } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { Reply } from '../api/contract.ts'
import {
  logFile,
  logFiles,
  packFiles,
  readPack,
  saveFiles,
  scenarioFiles,
  standardPack,
} from '../api/files.ts'
import type { ExportedFile, FileKind, Files } from '../api/files.ts'
import type { Service } from '../api/service.ts'
import { whyUnread, whyUnwritten } from '../platform/file-failures.ts'
import { writeWhole } from '../platform/whole-file.ts'

type FileType = Pick<FileKind, 'name' | 'extension'>

const cancelled = { ok: true, value: null } as const
const anyFile: FileFilter = { name: 'All files', extensions: ['*'] }

/** From Electron 43 on, the system no longer remembers where a dialog was last. */
let lastFolder = ''

/** The page's `Files`, by native dialogs. On this side, a dropped file is a path. */
export interface NativeFiles extends Omit<Files, 'importSave'> {
  importSave(path?: string): ReturnType<Files['importSave']>
}

export function nativeFiles(window: BrowserWindow, service: Service): NativeFiles {
  async function choose(name: string, ...kinds: FileKind[]): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: `Import: ${name}`,
      ...(lastFolder && { defaultPath: lastFolder }),
      filters: [{ name, extensions: kinds.map(({ extension }) => extension) }, anyFile],
      properties: ['openFile'],
    })
    const [path] = filePaths
    if (path) lastFolder = dirname(path)
    return path
  }

  /** Linux's dialog adds no extension, so it cannot have asked about the file that has one. */
  async function chooseNew(kind: FileType, name: string): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title: `Export: ${kind.name}`,
      defaultPath: join(lastFolder, name),
      filters: [filterFor(kind)],
      // Only Linux has to be told to ask.
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    })
    if (canceled) return undefined
    lastFolder = dirname(filePath)
    if (filePath.toLowerCase().endsWith(`.${kind.extension}`)) return filePath
    const path = `${filePath}.${kind.extension}`
    return !existsSync(path) || (await mayReplace(path)) ? path : chooseNew(kind, basename(path))
  }

  async function mayReplace(path: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'question',
      message: `${basename(path)} exists already. Replace it?`,
      buttons: ['Cancel', 'Replace'],
      defaultId: 0,
      cancelId: 0,
    })
    return response === 1
  }

  async function save(kind: FileType, file: Reply<ExportedFile>): Promise<Reply<string | null>> {
    if (!file.ok) return file
    const path = await chooseNew(kind, file.value.name)
    if (path === undefined) return cancelled
    try {
      await writeWhole(path, file.value.bytes, { replace: true })
      return { ok: true, value: basename(path) }
    } catch (error) {
      return { ok: false, reason: whyUnwritten(path, error) }
    }
  }

  return {
    exportSave: async (id) => save(saveFiles, await service.exportFile(id)),
    exportPack: (game) => save(packFiles, standardPack(game)),
    saveLog: (gameName, text) => save(logFiles, { ok: true, value: logFile(gameName, text) }),
    async importSave(given) {
      // What is dragged out of an archive or a message may have no path.
      if (given === '') return { ok: false, reason: 'Save the file to a folder first, and then import it.' }
      const path = given ?? (await choose('Worldstage game, campaign or scenario', saveFiles, scenarioFiles))
      return path === undefined ? cancelled : importPath(service, path)
    },
    async loadPack(game) {
      const path = await choose(packFiles.name, packFiles)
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
  take: (bytes: Uint8Array) => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  try {
    const facts = await stat(path)
    if (!facts.isFile()) return { ok: false, reason: `${basename(path)} is not a file.` }
    return facts.size > kind.largest ? { ok: false, reason: kind.tooLarge } : await take(await readFile(path))
  } catch (error) {
    return { ok: false, reason: whyUnread(path, error) }
  }
}

function filterFor({ name, extension }: FileType): FileFilter {
  return { name, extensions: [extension] }
}
