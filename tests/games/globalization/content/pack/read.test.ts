import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import standard from '../../../../../resources/companies.json' with { type: 'json' }
import { textOf } from '../../../../../src-main/engine/text.ts'
import { packs } from '../../../../../src-main/games/globalization/content/pack/index.ts'

const HEADER = 'name,region,industry,rank,revenue,expense,ipo,city,latitude,longitude'.split(',')
const table = (cards = standard, columns = HEADER) => [
  columns,
  ...cards.map((card) => columns.map((column) => String(card[column]))),
]
const joined = (rows, delimiter = ',', end = '\n') => rows.map((row) => row.join(delimiter)).join(end) + end
const { read } = packs
const readFile = async (file) => read(await textOf(Buffer.from(file)))
const changed = (changes) => standard.map((card, place) => ({ ...card, ...changes[place] }))
const faultsOf = (changes) => read(joined(table(changed(changes)))).faults
const each = (change) => table().map((row) => row.map(change))
const clean = joined(table())

describe('reading a pack', () => {
  it.each([
    ['a clean file', clean],
    ['semicolons and decimal commas', joined(table(), ';').replaceAll('.', ',')],
    ['quoted decimal commas', joined(each((cell) => `"${cell.replace('.', ',')}"`))],
    ['tabs', joined(table(), '\t', '\r\n')],
    ['old Mac line ends', joined(table(), ',', '\r')],
    ['a sep= line', `sep=|\r\n${joined(table(), '|')}`],
    ['a UTF-8 mark', `\uFEFFsep=;\n${joined(table(), ';')}`],
    ['UTF-16', Buffer.from(`\uFEFF${joined(table(), '\t')}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(clean, 'utf16le')],
    ['UTF-16 with no mark and a Cyrillic title', Buffer.from(`Мои карты\n${clean}`, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(`Мои карты\n${clean}`, 'utf16le').swap16()],
    [
      'any letter case',
      clean.replace(/^.*|,(Europe|Media),/gm, (part) => (/^name|^,/.test(part) ? part.toUpperCase() : part)),
    ],
    ['stray spaces', joined(each((cell) => ` ${cell.replace(' ', ' \u00A0')}  `))],
    ['spaces round quotes', joined(each((cell) => ` "${cell}" `))],
    ['another column order', joined(table(standard, HEADER.toReversed()))],
    ['extra columns', joined(table().map((row, place) => [place ? 'x' : 'Notes', ...row, '']))],
    [
      'extra columns named much like the real ones',
      joined(table().map((row, place) => [place ? 'x' : 'Rank (old)', ...row, place ? 'x' : 'Company'])),
    ],
    ['empty rows', `\n${clean.replaceAll('\n', '\n,,,\n\n')}`],
    ['thousands of empty rows at the end', clean + ',,,\n\n'.repeat(100_000)],
    ['a title', `My "own" cards; by name, and more\n\n${clean}`],
    ['$15M for 15', joined(table(standard.map((card) => ({ ...card, expense: `$${card.expense}M` }))))],
    ['units in the header', clean.replace('expense', 'Expense ($M)')],
    ['full-width digits', clean.replace('37.77', '３７．７７')],
    ['a true minus sign', clean.replaceAll(',-', ',−')],
    [
      'the rulebook’s slips',
      clean.replaceAll(',Media,', ',Communication,').replaceAll('Resources', 'Resource'),
    ],
    [
      'figures left to the rank',
      joined(table(standard.map((card) => ({ ...card, revenue: '', expense: '', ipo: '' })))),
    ],
  ])('gives the same pack for %s', async (_, file) => {
    expect(await readFile(file)).toEqual({ pack: standard })
  })

  it('reads Windows-1252', async () => {
    const file = Buffer.from(clean.replace('Loco Motors', 'Caf\xe9 \x80 d\x92Or'), 'latin1')
    expect((await readFile(file)).pack[1].name).toBe('Café € d’Or')
  })

  it('needs only four columns, and places each company at its own spot in its region', () => {
    const { pack } = read(joined(table(standard.toReversed(), HEADER.slice(0, 4))))
    const spots = (cards) => cards.map((card) => `${card.region} ${card.latitude} ${card.longitude}`).sort()
    expect(pack[0]).toMatchObject({ name: 'Tech Sapporo', revenue: 6, expense: 30, ipo: 12, city: '' })
    expect(spots(pack)).toEqual(spots(standard))
  })

  it('places a company at a spot that no other has', () => {
    const [first, second, ...rest] = standard
    const { pack } = read(joined(table([{ ...second, latitude: '', longitude: '' }, first, ...rest])))
    expect(pack[0]).toEqual(second)
  })

  it('takes figures at their limits, and 0 is not a blank', () => {
    const cards = changed({
      0: { revenue: 0, expense: 0, ipo: 0 },
      1: { revenue: 30, expense: 200, ipo: 30 },
    })
    expect(read(joined(table(cards)))).toEqual({ pack: cards })
  })
})

describe('a wrong pack', () => {
  it('gets all its faults at once, with rows as a spreadsheet counts them', () => {
    const cards = changed({
      0: { rank: 7, expense: 201 },
      1: { region: 'Atlantis', ipo: 1.5 },
      2: { name: 'LOCO MOTORS', longitude: '' },
      3: { name: '', revenue: -1 },
    })
    const { faults } = read(`sep=,\nTitle\n\n${joined(table(cards))}`)
    expect(faults.map(({ row, column, text }) => `${row} ${column}: ${text}`)).toEqual([
      '4 rank: Found "7"; expected a whole number from 1 to 6.',
      '4 expense: Found "201"; expected a whole number from 0 to 200.',
      expect.stringMatching(/^5 region: Found "Atlantis"; expected one of North America, .* Pacific Rim\.$/),
      '5 ipo: Found "1.5"; expected a whole number from 0 to 30.',
      '6 longitude: Found nothing; expected degrees from -180 to 180.',
      '6 name: Found "LOCO MOTORS", as in row 5; expected no name twice.',
      '7 name: Found nothing; expected a name of up to 100 characters.',
      '7 revenue: Found "-1"; expected a whole number from 0 to 30.',
    ])
  })

  it('names the rows of a region or an industry that is out of balance', () => {
    expect(faultsOf({ 11: { region: 'North America' } })).toEqual([
      { row: 13, column: 'region', text: 'North America has 5 companies (rows 2, 3, 4, 5, 13); expected 4.' },
      { row: null, column: 'region', text: 'Europe has 3 companies (rows 10, 11, 12); expected 4.' },
    ])
    expect(faultsOf({ 0: { industry: 'Media' } }).map(({ text }) => text)).toEqual([
      'Media in the Western market has 3 companies (rows 2, 9, 11); expected 2.',
      'Technology in the Western market has 1 company (row 8); expected 2.',
    ])
  })

  it('needs four companies above rank 1', () => {
    const ranks = (above) => standard.map((_, place) => ({ rank: place < above ? 2 : 1 }))
    expect(faultsOf(ranks(4))).toBeUndefined()
    expect(faultsOf(ranks(3))).toMatchObject([{ column: 'rank' }])
  })

  it.each([
    ['nothing', ' \n', 'is empty'],
    ['a workbook', 'PK\x03\x04\x14\0\x06\0', 'saved as CSV'],
    ['only a header', HEADER.join(), 'only a header'],
    ['no header', joined(table().slice(1)), 'no header'],
    ['a missing column', joined(table(standard, HEADER.slice(0, 3))), 'no such columns'],
    ['a column twice', joined(table(standard, [...HEADER, 'rank'])), '2 such columns'],
    ['a missing company', joined(table(standard.slice(1))), 'has 35 companies; expected 36'],
    ['an open quote', clean.replace('Loco', '"Loco'), 'quotation mark'],
    ['decimal commas that split a cell', clean.replace('37.77,-122.42', '37,77,-122,42'), 'Found 12 cells'],
    ['a figure that could be a thousand', clean.replace(',10,', ',"1,000",'), 'Found "1,000"'],
    ['hundreds of rows', clean.repeat(20), 'more than 500 rows'],
  ])('is refused for %s', async (_, file, cause) => {
    expect((await readFile(file)).faults[0].text).toContain(cause)
  })

  it('is refused by the schema just when it is by the reader', async () => {
    const value = fc.oneof(
      fc.integer({ min: -2, max: 202 }),
      fc.constantFrom(0.5, 'Europe', 'Media', 'babyloans', 'x'.repeat(101)),
    )
    const column = fc.constantFrom(...HEADER)
    const property = fc.property(fc.nat(35), column, value, (place, key, given) => {
      const cards = changed({ [place]: { [key]: ['name', 'city'].includes(key) ? String(given) : given } })
      expect(read(joined(table(cards))).pack).toEqual(packs.schema.safeParse(cards).data)
    })
    await fc.assert(property, { seed: 1, numRuns: 60 })
  })

  it('never throws, wherever the file is damaged', async () => {
    const property = fc.property(fc.nat(clean.length), fc.string({ unit: 'binary-ascii' }), (place, junk) => {
      const { pack, faults } = read(clean.slice(0, place) + junk + clean.slice(place))
      expect(faults ? faults.length > 0 : packs.schema.safeParse(pack).success).toBe(true)
    })
    await fc.assert(property, { seed: 1, numRuns: 60 })
  })
})

describe('writing a pack', () => {
  const written = (pack) => new TextDecoder().decode(packs.write(pack))

  it('gives the standard pack in the standard columns', () => {
    expect(written(undefined)).toBe(joined(table(), ',', '\r\n'))
  })

  it.each([
    ['=1+1', "'=1+1"],
    ['+Plus', "'+Plus"],
    ['-Less', "'-Less"],
    ['@Home', "'@Home"],
    ["'=Quoted", "''=Quoted"],
    ["'Tis Ours", "'Tis Ours"],
    ['A;=B1', '"A;=B1"'],
    ['<b>"Q", Ltd</b>', '"<b>""Q"", Ltd</b>"'],
    ['Škoda 株式会社', 'Škoda 株式会社'],
  ])('keeps %s as text, there and back', async (name, cell) => {
    const pack = changed({ 0: { name, city: name } })
    expect(written(pack)).toContain(`\r\n${cell},North America,Technology,2,2,10,4,${cell},37.77,-122.42\r\n`)
    expect(await readFile(packs.write(pack))).toEqual({ pack })
  })
})
