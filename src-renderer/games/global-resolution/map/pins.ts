import type { Seat } from '../../../../src-main/engine/game.ts'
import type {
  Board,
  CrisisChip,
  NationPanel,
} from '../../../../src-main/games/global-resolution/present/board-types.ts'
import type { LogEntry, TableUpdate } from '../../../../src-main/host/messages/table.ts'

export interface Pin extends Omit<CrisisChip, 'current'> {
  /** Null for a global card. */
  holder: Seat | null
  isOwn: boolean
  /** Its label's second line, such as "Yours, 4 turns". */
  note: string
  /** The latest that the log says of it. `id` is that line's. */
  news: { id: number; change: 'worse' | 'better' | 'handed' } | null
  /** The heartland of the nation that has just handed it on. */
  from: NationPanel['heartland'] | null
}

export function pinsOf(
  { nations, globals }: Board,
  log: readonly LogEntry[],
  viewer: TableUpdate['viewer'],
): Pin[] {
  const latest = new Map(log.flatMap((line) => (line.crisis ? [[line.crisis.entry, line] as const] : [])))

  function pinOf(
    { name, kind, icon, entry, figure, status, place, isExact }: CrisisChip,
    holder?: NationPanel,
  ): Pin {
    const line = latest.get(entry)
    const giver =
      line?.crisis?.change === 'handed' ? nations.find(({ seat }) => seat === line.actor) : undefined
    const isOwn = holder?.seat === viewer
    const whose = isOwn ? 'Yours' : holder?.short
    const note = [whose, giver ? `from ${giver.short}` : figure].filter(Boolean).join(', ')
    // One nation's luck with a global card says nothing of the card.
    const news = holder && line?.crisis ? { id: line.id, change: line.crisis.change } : null
    const card = { name, kind, icon, entry, figure, status, place, isExact }
    return {
      ...card,
      holder: holder?.seat ?? null,
      isOwn,
      note: note || kind,
      news,
      from: giver?.heartland ?? null,
    }
  }

  return [
    ...nations.flatMap((nation) => nation.crises.map((crisis) => pinOf(crisis, nation))),
    ...globals.map((crisis) => pinOf(crisis)),
  ]
}
