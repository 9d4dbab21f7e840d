/** False for a key that belongs to the browser, to a control that has used it, or to an open dialog or menu. */
export function isShortcut({ ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return false
  return !document.querySelector('[role="dialog"], [role="menu"]')
}

/**
 * The key in lower case, on any layout. The digits go by their place, since some layouts shift them, and so
 * does a letter of another alphabet. A Latin letter is itself, wherever the layout puts it.
 */
export function keyOf({ key, code, shiftKey }: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>): string {
  const place = /^(?:Digit|Key)(.)$/.exec(code)?.[1]?.toLowerCase()
  if (place === undefined || (shiftKey && '?+'.includes(key))) return key.toLowerCase()
  const isForeign = /^(?![a-z])[\p{L}\p{M}]+$/iu.test(key) && key.length < 3
  return code.startsWith('Digit') || isForeign ? place : key.toLowerCase()
}
