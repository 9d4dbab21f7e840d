import { Mistake } from '../engine/mistake.ts'
import { packsOf, type PackReading, type Packs } from '../engine/packs.ts'
import { textOf } from '../engine/text.ts'
import { gameModule } from '../games/index.ts'
import type { ExportedFile, Imported } from '../host/messages/library.ts'
import { exportFileName } from '../saves/export-file.ts'
import { isPacked, largestExportBytes, tooLarge } from '../saves/unseal.ts'
import type { Reply } from './contract.ts'

export type { ExportedFile }

/**
 * The owner's files, which travel beside the API: by IPC and native dialogs in the window, and by HTTP in
 * a browser. A value of null means that a dialog was cancelled. A file that is saved gives its name.
 */
export interface Files {
  /** Takes the id of a game or of a campaign, or `career`. */
  exportSave(id: string): Promise<Reply<string | null>>
  /** Takes a scenario too. Asks for a file, unless it is given one that was dropped on the page. */
  importSave(dropped?: File): Promise<Reply<Opened | null>>
  /** Saves a game's standard cards as CSV. */
  exportPack(game: string): Promise<Reply<string | null>>
  loadPack(game: string): Promise<Reply<LoadedPack | null>>
  /** Saves a log that the page has written out. It asks nothing of the host, so a guest can do it too. */
  saveLog(gameName: string, text: string): Promise<Reply<string | null>>
}

interface LoadedPack {
  fileName: string
  reading: PackReading
}

export interface FileKind {
  name: string
  extension: string
  /** In bytes. A larger file is refused before it is read. */
  largest: number
  tooLarge: string
}

export const saveFiles: FileKind = {
  name: 'Worldstage game or campaign',
  extension: 'worldstage',
  largest: largestExportBytes,
  tooLarge,
}

export interface Opened extends Imported {
  /** The page's path to what the file held. */
  screen: string
}

export function withScreen(imported: Imported): Opened {
  const { kind, id } = imported
  const screens = {
    game: `/table/${id}`,
    campaign: `/campaign/${id}`,
    career: '/career',
    scenario: `/scenario/${id}`,
  }
  return { ...imported, screen: screens[kind] }
}

export const packFiles: FileKind = {
  name: 'Card pack',
  extension: 'csv',
  largest: 1024 * 1024,
  tooLarge: 'This file is larger than 1 MB, which is more than any card pack needs.',
}

export const scenarioFiles: FileKind = {
  name: 'Scenario',
  extension: 'json',
  largest: 40 * 1024,
  tooLarge: 'This file is larger than 40 kB, which is more than any scenario needs.',
}

/** By its first sign, since a file may have any name. An export is never decoded, which is slow. */
export async function isScenario(bytes: Uint8Array): Promise<boolean> {
  return !isPacked(bytes) && /^\s*\{/.test(await textOf(bytes.subarray(0, scenarioFiles.largest)))
}

export const logFiles = { name: 'Text', extension: 'txt' }

export function logFile(gameName: string, text: string): ExportedFile {
  return {
    name: exportFileName(`${gameName} log`, logFiles.extension),
    bytes: new TextEncoder().encode(text),
  }
}

export function standardPack(game: string): Reply<ExportedFile> {
  return withPacks(game, (packs) => ({
    name: `${game}-standard.${packFiles.extension}`,
    bytes: packs.write(),
  }))
}

/** A file with faults is no refusal: its reading lists them all. */
export async function readPack(game: string, bytes: Uint8Array): Promise<Reply<PackReading>> {
  const text = await textOf(bytes)
  return withPacks(game, (packs) => packs.read(text))
}

function withPacks<Value>(game: string, work: (packs: Packs) => Value): Reply<Value> {
  try {
    return { ok: true, value: work(packsOf(gameModule(game))) }
  } catch (error) {
    if (error instanceof Mistake) return { ok: false, reason: error.message }
    throw error
  }
}
