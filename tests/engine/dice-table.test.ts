import { expect, it } from 'vitest'
import {
  certainModifier,
  expectation,
  facesByRow,
  rowIndex,
  rowStart,
} from '../../src-main/engine/dice-table.ts'
import { range } from '../../src-main/engine/lists.ts'

const table = {
  name: 'Weather',
  sides: 20,
  rows: [
    { upTo: 5, worth: -4 },
    { upTo: 15, worth: 0 },
    { upTo: 20, worth: 8 },
  ],
}

it('reads each row up to its edges, and the nearest row past either end', () => {
  expect([-3, 1, 5, 6, 15, 16, 20, 31].map((total) => rowIndex(table, total))).toEqual([
    0, 0, 0, 1, 1, 2, 2, 2,
  ])
  expect(range(3).map((index) => rowStart(table, index))).toEqual([1, 6, 16])
})

it('gives odds that equal a count over the faces, at any modifier', () => {
  for (const modifier of range(51, -25)) {
    const read = range(20, 1).map((face) => rowIndex(table, face + modifier))
    expect(facesByRow(table, modifier)).toEqual(
      range(3).map((index) => read.filter((row) => row === index).length),
    )
  }
})

it('weighs each row by its odds', () => {
  expect(expectation(table, 0, ({ worth }) => worth)).toBe(1)
  expect(expectation(table, 5, ({ worth }) => worth)).toBe(4)
})

it('finds the modifier that makes the last row certain', () => {
  expect(certainModifier(table)).toBe(15)
})
