import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Level } from '../../src-main/engine/levels.ts'
import type { GameInfo, OptionalRule } from '../../src-main/engine/module.ts'
import type { Style } from '../../src-main/engine/styles.ts'
import type { Catalog } from '../../src-main/host/messages/library.ts'
import type { SeatCard } from '../../src-main/host/messages/table.ts'
import { inFigures } from '../ui/words.ts'
import { useHostStore } from './host.ts'

export const useCatalogStore = defineStore('catalog', () => {
  const host = useHostStore()
  const catalog = shallowRef<Catalog>({ games: [], levels: [] })
  const games = computed(() => catalog.value.games)
  const levels = computed(() => catalog.value.levels)

  async function load(): Promise<void> {
    catalog.value = (await host.ask('catalog.get', {})) ?? catalog.value
  }

  function game(id: string): GameInfo | undefined {
    return games.value.find((info) => info.id === id)
  }

  function rulesOf(gameId: string, ids: readonly string[]): OptionalRule[] {
    return game(gameId)?.rules.filter(({ id }) => ids.includes(id)) ?? []
  }

  /** No two games share the id of a style. */
  function style(id: string | null | undefined): (Style & { game: string; emblem: string }) | undefined {
    return games.value
      .flatMap((info) => info.styles.map((each) => ({ ...each, game: info.id, emblem: `style-${each.id}` })))
      .find((each) => each.id === id)
  }

  /** Such as "Hard AI", or in a style "Hard Hawk". */
  function levelName(level: Level, styleId?: string): string {
    return `${levels.value.find(({ id }) => id === level)?.name ?? level} ${style(styleId)?.name ?? 'AI'}`
  }

  /** Who plays a seat, or null for a person. */
  function botName({
    bot,
    style,
    puzzleRival,
  }: Pick<SeatCard, 'bot' | 'style' | 'puzzleRival'>): string | null {
    return puzzleRival ? 'Puzzle rival' : bot && levelName(bot, style)
  }

  /** A score in its game's own units, such as "−$15M" or "88 PP". */
  function score(gameId: string, amount: number): string {
    const { prefix = '', suffix = '' } = game(gameId)?.score ?? {}
    return `${amount < 0 ? '−' : ''}${prefix}${inFigures(Math.abs(amount))}${suffix}`
  }

  return { games, levels, load, game, rulesOf, style, levelName, botName, score }
})
