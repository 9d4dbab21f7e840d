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
  ['a Russian question mark', '?', 'Digit7', true, '?'],
  ['an Arabic question mark', '؟', 'Slash', true, '?'],
  ['an Arabic 3', '٣', 'Digit3', false, '3'],
  ['the French key after 0', ')', 'Minus', false, '-'],
  ['the German key after 0', 'ß', 'Minus', false, '-'],
  ['a German minus', '-', 'Slash', false, '-'],
  ['a Swedish plus', '+', 'Minus', false, '+'],
  ['a Turkish minus', '-', 'Equal', false, '-'],
  ['a Czech 1', '+', 'Digit1', false, '1'],
  ['the Czech accent key', 'Dead', 'Equal', false, '+'],
  ['a Dvorak minus', '-', 'Quote', false, '-'],
  ['a Dvorak equals sign', '=', 'BracketRight', false, '='],
  ['a Korean H', 'Process', 'KeyH', false, 'h'],
  ['the number pad', '4', 'Numpad4', false, '4'],
  ['Enter', 'Enter', 'Enter', false, 'enter'],
])('reads %s', (_name, key, code, shiftKey, meant) => {
  expect(keyOf({ key, code, shiftKey })).toBe(meant)
})
