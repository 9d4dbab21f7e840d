import { onWatcherCleanup, ref, watch, type Ref } from 'vue'
import { useHostStore } from '../../stores/host.ts'

/** Has a person's games judged one by one, for as long as their career is on show. Says whether that is going on. */
export function useJudging(name: () => string | undefined, onJudged: () => Promise<void>): Ref<boolean> {
  const host = useHostStore()
  const isJudging = ref(false)
  watch(name, async (person) => {
    const stop = new AbortController()
    const isShown = () => !stop.signal.aborted
    onWatcherCleanup(() => stop.abort())
    isJudging.value = person !== undefined
    if (person === undefined) return
    while (isShown() && (await host.ask('career.judge', { name: person }))) await onJudged()
    if (isShown()) isJudging.value = false
  })
  return isJudging
}
