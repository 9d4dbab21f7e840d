import { useEventListener } from '@vueuse/core'
import { useReplayStore } from '../../stores/replay.ts'

export const keyList = [
  { keys: ['←', '→'], does: 'Go back or on by one step' },
  { keys: ['PgUp', 'PgDn'], does: 'Go back or on by one round' },
  { keys: ['Home', 'End'], does: 'Go to the start or the end' },
  { keys: ['?'], does: 'List these keys' },
]

export function useReplayKeys(listKeys: () => void): void {
  const replay = useReplayStore()
  const commands: Record<string, (() => unknown) | undefined> = {
    ArrowLeft: () => replay.step(-1),
    ArrowRight: () => replay.step(1),
    PageUp: () => replay.skipRound(-1),
    PageDown: () => replay.skipRound(1),
    Home: () => replay.go({ frame: 0 }),
    End: () => replay.go({ frame: replay.last }),
    '?': listKeys,
  }

  useEventListener('keydown', (event) => {
    const command = commands[event.key]
    if (!command || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return
    // These have their own uses for the same keys.
    if (document.querySelector('select:focus, [role="tab"]:focus-visible, [role="dialog"], [role="menu"]'))
      return
    event.preventDefault()
    command()
  })
}
