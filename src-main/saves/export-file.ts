import { createHash } from 'node:crypto'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { z } from 'zod'
import { Mistake } from '../engine/mistake.ts'
import { mapInTurns, type Pause } from '../engine/pause.ts'
import { careerEntry, type CareerEntry } from './career-entry.ts'
import { aliases, type Aliases } from './career-names.ts'
import { saveFormat } from './format.ts'
import { campaign, type Campaign } from './campaign-record.ts'
import { gameHead, round, type GameRecord } from './records.ts'
import { edited, type GameTexts } from './unseal.ts'
import type { Upgrader } from './upgrades.ts'

/** The same text as `JSON.stringify` would give of the whole file, made one game at a time. */
export function writeExportFile(series: Campaign | null, games: AsyncIterable<GameRecord>): Promise<Buffer> {
  return sealed(`{"campaign":${JSON.stringify(series)},"games":[`, games, ']}')
}

export function writeCareerFile(names: Aliases, entries: AsyncIterable<CareerEntry>): Promise<Buffer> {
  return sealed(
    `{"campaign":null,"games":[],"career":{"names":${JSON.stringify(names)},"entries":[`,
    entries,
    ']}}',
  )
}

/** The content is a list, with some text before and after it. */
async function sealed(before: string, items: AsyncIterable<unknown>, after: string): Promise<Buffer> {
  const digest = createHash('sha256')
  const content: Buffer[] = []
  function add(text: string): void {
    const bytes = Buffer.from(text)
    digest.update(bytes)
    content.push(bytes)
  }
  add(before)
  for await (const item of items) add((content.length > 1 ? ',' : '') + JSON.stringify(item))
  add(after)
  const opening = `{"app":"worldstage","format":${saveFormat},"sha256":"${digest.digest('hex')}","content":`
  return promisify(gzip)(Buffer.concat([Buffer.from(opening), ...content, Buffer.from('}')]))
}

export function readCampaign(text: string, upgrader: Upgrader): Campaign {
  return read(text, (stored) => campaign.parse(upgrader.campaign(stored)))
}

export function readEntry(text: string): CareerEntry {
  return read(text, (stored) => careerEntry.parse(stored))
}

export function readAliases(text: string): Aliases {
  return read(text, (stored) => aliases.parse(stored))
}

export async function readGame(texts: GameTexts, upgrader: Upgrader, pause: Pause): Promise<GameRecord> {
  const upgraded = z.looseObject({ snapshot: z.unknown().transform((old) => upgrader.snapshot(old)) })
  const head = read(texts.head, (stored) => gameHead.parse(upgraded.parse(stored)))
  const readRound = (text: string) => read(text, (stored) => round.parse(upgrader.round(stored)))
  return { ...head, rounds: await mapInTurns(texts.rounds, pause, readRound) }
}

function read<Value>(text: string, parse: (stored: unknown) => Value): Value {
  try {
    return parse(JSON.parse(text))
  } catch (cause) {
    throw new Mistake(edited, { cause })
  }
}

/** A name that every system accepts, and that cannot leave its folder. */
export function exportFileName(name: string, extension = 'worldstage'): string {
  const plain = name.replace(/[^\p{L}\p{M}\p{N} _(),'-]+/gu, ' ').replace(/\s+/g, ' ')
  const stem = Array.from(plain.replace(/^[ -]+/, ''))
    .slice(0, 60)
    .join('')
    .trim()
  const reserved = /^(con|prn|aux|nul|(com|lpt)\p{N})$/iu.test(stem)
  return `${reserved || !stem ? `Game ${stem}`.trim() : stem}.${extension}`
}
