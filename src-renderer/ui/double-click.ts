import { useEventListener } from '@vueuse/core'

const doubleClickMs = 500

/**
 * The second half of a double click on a button would undo the first, or land on whatever has taken the button's
 * place, so it is dropped. A button that is meant to be clicked fast, such as a stepper, is marked `data-repeats`.
 */
export function useDoubleClickGuard(): void {
  let pressedAt = -Infinity
  useEventListener(
    'click',
    (event) => {
      if (event.detail > 1 && Date.now() - pressedAt <= doubleClickMs) {
        event.preventDefault()
        event.stopPropagation()
        return
      }
      const button = (event.target as Element).closest('button, a, [role="button"], [role="menuitem"]')
      pressedAt = button && !button.closest('[data-repeats]') ? Date.now() : -Infinity
    },
    { capture: true },
  )
}
