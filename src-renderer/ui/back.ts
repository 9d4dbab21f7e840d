import { useEventListener } from '@vueuse/core'
import { onWatcherCleanup, watch, type Ref } from 'vue'
import { useRouter } from 'vue-router'

/*
 * Each open dialog or menu stands on a spare history entry with the screen's own address, so that Back has a
 * step to take even on the first page of a tab. One that is closed another way leaves its entry, since taking
 * it off would race with a menu item's navigation. The next to open reuses it, or Back steps over it.
 */

interface Spot {
  href: string
  /** How many spare entries lie between here and the screen's own, this one included. */
  depth: number
}

const mouseBack = 3
/** Lowest first. */
const layers: Ref<boolean>[] = []
let spot: Spot | undefined

function currentSpot(): Spot {
  const { spare } = (history.state ?? {}) as { spare?: Spot }
  return spare?.href === location.href ? spare : { href: location.href, depth: 0 }
}

/** Back sets `open` to false, where it would have left the screen. */
export function useBackCloses(open: Ref<boolean>): void {
  watch(
    open,
    (isOpen) => {
      if (!isOpen) return
      layers.push(open)
      onWatcherCleanup(() => layers.splice(layers.indexOf(open), 1))
      const { href, depth } = currentSpot()
      if (depth >= layers.length) return
      spot = { href, depth: depth + 1 }
      history.pushState({ ...(history.state as object), spare: spot }, '')
    },
    { immediate: true },
  )
}

/** For the app's root. */
export function useBackButton(): void {
  spot = currentSpot()
  useRouter().afterEach((to, from) => {
    // The router hears of a step off a spare entry first, and must leave it for the listener below.
    if (to.fullPath !== from.fullPath) spot = currentSpot()
  })

  useEventListener('popstate', () => {
    const left = spot
    spot = currentSpot()
    if (spot.href !== left?.href || spot.depth >= left.depth) return
    const above = layers.slice(spot.depth)
    for (const open of above) open.value = false
    if (above.length === 0) history.back()
  })

  // As a press outside, it would close the dialog first, and then its Back would leave the screen.
  useEventListener('pointerdown', (event) => event.button === mouseBack && event.stopPropagation(), {
    capture: true,
  })

  if (window.worldstage) supplyBack()
}

/** The window has none of a browser's ways back on some systems. Where it has, this takes their place. */
function supplyBack(): void {
  const goBack = (event: Event) => {
    event.preventDefault()
    history.back()
  }
  useEventListener('mouseup', (event) => event.button === mouseBack && goBack(event))
  useEventListener('keydown', (event) => event.key === 'BrowserBack' && goBack(event))
}
