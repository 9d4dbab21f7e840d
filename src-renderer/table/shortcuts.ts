/** False for a key that belongs to the browser, to a control that has used it, or to an open dialog or menu. */
export function isShortcut({ ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return false
  return !document.querySelector('[role="dialog"], [role="menu"]')
}
