import { shallowRef } from 'vue'
import type { AskedGame, TableOdds } from '../../../src-main/host/messages/inputs.ts'
import { useHostStore, whenConnected } from '../../stores/host.ts'

/** The host's odds for a table, kept up as it changes. A table that it refuses has none. */
export function useOdds(table: () => AskedGame) {
  const host = useHostStore()
  const odds = shallowRef<TableOdds>()
  let latest = 0
  whenConnected(async () => {
    const asked = ++latest
    const reply = await host.request('games.odds', table())
    if (asked === latest) odds.value = reply.ok ? reply.value : undefined
  }, table)
  return odds
}
