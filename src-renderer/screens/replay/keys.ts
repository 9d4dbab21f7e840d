import { useEventListener } from '@vueuse/core'
import { useReplayStore } from '../../stores/replay.ts'
import { isShortcut } from '../../table/shortcuts.ts'

export const keyList = [
  { keys: ['←', '→'], does: 'Go back or on by one step' },
  { keys: ['PgUp', 'PgDn'], does: 'Go back or on by one round' },
  { keys: ['Home', 'End'], does: 'Go to the start or the end' },
]

export function useReplayKeys(): void {
  const replay = useReplayStore()
  const commands: Record<string, (() => unknown) | undefined> = {
    ArrowLeft: () => replay.step(-1),
    ArrowRight: () => replay.step(1),
    PageUp: () => replay.skipRound(-1),
    PageDown: () => replay.skipRound(1),
    Home: () => replay.go({ frame: 0 }),
    End: () => replay.go({ frame: replay.last }),
  }

  useEventListener('keydown', (event) => {
    const command = commands[event.key]
    if (!command || !isShortcut(event)) return
    // These have their own uses for the same keys.
    if (document.querySelector('select:focus, [role="tab"]:focus-visible')) return
    event.preventDefault()
    command()
  })
}
