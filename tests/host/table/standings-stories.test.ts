import { describe, expect, it } from 'vitest'
import { quietHeadline, standingsStories } from '../../../src-main/host/table/standings-stories.ts'

it('makes more of a move into second place than of a larger one into fifth', () => {
  const desk = { audience: { viewer: 0, names: [...'ABCDEF'] }, score: { prefix: '', suffix: ' PP' } }
  const span = { number: 2, before: [90, 70, 65, 50, 30, 25], after: [90, 70, 75, 50, 30, 40] }
  const ranked = standingsStories(span, desk).sort((first, second) => second.weight - first.weight)
  expect(ranked.map(({ seat }) => seat)).toEqual([2, 5])
})

describe('a seat that has conceded', () => {
  const desk = {
    audience: { viewer: 'spectator', names: [...'ABCD'] },
    score: { prefix: '', suffix: ' PP' },
    conceded: [0],
  }
  const textOf = ({ sentence, figure }) => [
    sentence.map((piece) => piece.text ?? piece).join(''),
    figure?.text,
  ]
  const told = (before, after) => standingsStories({ number: 2, before, after }, desk).map(textOf)

  it('neither takes the lead, passes nor is passed', () => {
    expect(told([10, 50, 40, 30], [90, 55, 45, 35])).toEqual([])
    expect(told([10, 50, 40, 30], [42, 55, 45, 35])).toEqual([])
    expect(told([35, 50, 40, 30], [35, 55, 45, 40])).toEqual([])
  })

  it('keeps nobody from the lead', () => {
    expect(told([90, 50, 40, 30], [95, 55, 60, 35])).toEqual([['C pulls ahead of the field', '5 PP clear']])
    const scores = [90, 50, 40, 30]
    expect(textOf(quietHeadline({ number: 2, before: scores, after: scores }, desk))).toEqual([
      'B stays in front',
      '50 PP',
    ])
  })
})
