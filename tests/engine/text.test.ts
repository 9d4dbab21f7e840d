import { expect, it } from 'vitest'
import { textOf } from '../../src-main/engine/text.ts'

const TEXT = 'name,city\r\nCafé € d’Or,“Zürich”\r\n'
const utf16 = (text) => Buffer.from(text, 'utf16le')
const FILLER = 'Loco Motors,Detroit\r\n'.repeat(15_000)

it.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`), TEXT],
  ['UTF-16', utf16(TEXT), TEXT],
  ['UTF-16 with a mark', utf16(`\uFEFF${TEXT}`), TEXT],
  ['big-endian UTF-16', utf16(TEXT).swap16(), TEXT],
  ['big-endian UTF-16 with a mark', utf16(`\uFEFF${TEXT}`).swap16(), TEXT],
  ['UTF-16 that is mostly figures', utf16('{"cash": 250, "debt": 0}'), '{"cash": 250, "debt": 0}'],
  ['big-endian UTF-16 that is mostly figures', utf16('{"cash":1}').swap16(), '{"cash":1}'],
  ['Windows-1252', Buffer.from('name,city\r\nCaf\xe9 \x80 d\x92Or,\x93Z\xfcrich\x94\r\n', 'latin1'), TEXT],
  ['one late accent in Windows-1252', Buffer.from(`${FILLER}Café\r\n`, 'latin1'), `${FILLER}Café\r\n`],
  ['one late accent in UTF-8', Buffer.from(`${FILLER}Café\r\n`), `${FILLER}Café\r\n`],
  ['Windows-1252 that starts like a bitmap', Buffer.from('BMW, Citroën', 'latin1'), 'BMW, Citroën'],
  ['Windows-1252 that starts like a program', Buffer.from('MZ, Citroën', 'latin1'), 'MZ, Citroën'],
  ['UTF-8 that starts like a bitmap', Buffer.from('BMW, Škoda'), 'BMW, Škoda'],
  ['nothing', Buffer.alloc(0), ''],
])('reads %s', async (_, bytes, text) => {
  expect(await textOf(new Uint8Array(bytes))).toBe(text)
})
