import type { Piece, Sentence } from '../../../src-main/engine/sentence.ts'
import type { LogEntry } from '../../../src-main/host/messages/table.ts'

export interface RoundFold {
  id: number
  title: string
  lines: LogEntry[]
}

/** Oldest first. What comes before the first round is its setting up. */
export function roundsOf(entries: readonly LogEntry[]): RoundFold[] {
  const rounds: RoundFold[] = []
  for (const entry of entries) {
    const { id, weight, sentence } = entry
    const round = rounds.at(-1)
    if (weight === 'heading') rounds.push({ id, title: textOf(sentence), lines: [] })
    else if (round) round.lines.push(entry)
    else rounds.push({ id, title: 'Setting up', lines: [entry] })
  }
  return rounds
}

/** As a text file. */
export function logText(title: string, entries: readonly LogEntry[]): string {
  const rounds = roundsOf(entries).map((round) => [round.title, ...round.lines.map(lineText)].join('\n'))
  return `${[title, ...rounds].join('\n\n')}\n`
}

function lineText({ sentence, byOrder }: LogEntry): string {
  return `  ${textOf(sentence)}${byOrder ? ' (standing order)' : ''}`
}

function textOf(sentence: Sentence): string {
  return sentence.map(pieceText).join('')
}

function pieceText(piece: Piece): string {
  if (typeof piece === 'string') return piece
  return piece.kind === 'die' ? `[${piece.face}]` : piece.text
}
