import { expect, it } from 'vitest'
import { keyOf } from '../../src-renderer/table/shortcuts.ts'

it.each([
  ['a French 1', '&', 'Digit1', false, '1'],
  ['a French 6', '-', 'Digit6', false, '6'],
  ['a French A', 'a', 'KeyQ', false, 'a'],
  ['a French question mark', '?', 'KeyM', true, '?'],
  ['a Russian P', 'з', 'KeyP', false, 'p'],
  ['a Greek U with Shift', 'Θ', 'KeyU', true, 'u'],
  ['a Hindi R', 'ी', 'KeyR', false, 'r'],
  ['a Dvorak P', 'p', 'KeyR', false, 'p'],
  ['a Dvorak comma', ',', 'KeyW', false, ','],
  ['a Swiss plus', '+', 'Digit1', true, '+'],
  ['the number pad', '4', 'Numpad4', false, '4'],
  ['Enter', 'Enter', 'Enter', false, 'enter'],
])('reads %s', (_name, key, code, shiftKey, meant) => {
  expect(keyOf({ key, code, shiftKey })).toBe(meant)
})
