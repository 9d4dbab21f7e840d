const signs = ['?', '+', '-']

/** The two keys after 0 lower and raise, since some layouts keep their minus or plus under a digit. */
const signsByPlace: Record<string, string | undefined> = { Minus: '-', Equal: '+' }

/** False for a key that belongs to the browser, to a control that has used it, or to an open dialog or menu. */
export function isShortcut(event: KeyboardEvent): boolean {
  const isTypedSign = event.getModifierState('AltGraph') && signs.includes(event.key)
  const isChord = event.metaKey || ((event.ctrlKey || event.altKey) && !isTypedSign)
  return !isChord && !event.defaultPrevented && !document.querySelector('[role="dialog"], [role="menu"]')
}

/**
 * The key in lower case, on any layout. The digits go by their place, since some layouts shift them, and so
 * does a letter of another alphabet. A Latin letter is itself, wherever the layout puts it.
 */
export function keyOf({ key, code, shiftKey }: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>): string {
  const typed = key.toLowerCase()
  if (code.startsWith('Digit')) return shiftKey && signs.includes(key) ? key : code.slice(-1)
  if (signs.includes(key) || /^[a-z\d]$/.test(typed)) return typed
  // An accent's key says “Dead”, and one that an input method has taken says “Process”.
  const isForeign = /\P{ASCII}|^(Dead|Process)$/u.test(key)
  if (isForeign && code.startsWith('Key')) return code.slice(-1).toLowerCase()
  if (shiftKey) return isForeign && code === 'Slash' ? '?' : typed
  return signsByPlace[code] ?? typed
}
