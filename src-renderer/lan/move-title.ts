import { useTitle } from '@vueuse/core'

/** A tab in the background says when it is wanted. */
export function useMoveTitle(isWanted: () => boolean): void {
  useTitle(() => (isWanted() ? '● Your move · Worldstage' : 'Worldstage'), {
    restoreOnUnmount: () => 'Worldstage',
  })
}
