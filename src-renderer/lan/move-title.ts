import { onScopeDispose, shallowReactive, watchEffect } from 'vue'

/** The lobby and the table can both call a player, and one that closes must not silence the other. */
const calls = shallowReactive(new Set<() => boolean>())

watchEffect(() => {
  document.title = [...calls].some((isWanted) => isWanted()) ? '● Your move · Worldstage' : 'Worldstage'
})

/** A tab in the background says when it is wanted. */
export function useMoveTitle(isWanted: () => boolean): void {
  calls.add(isWanted)
  onScopeDispose(() => calls.delete(isWanted))
}
