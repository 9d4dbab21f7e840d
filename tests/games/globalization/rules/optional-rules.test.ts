import { expect, it } from 'vitest'
import { OPTIONAL_RULES } from '../../../../src-main/games/globalization/rules/optional-rules.ts'

it('has no two rules that amend the same point, since the later would undo the earlier', () => {
  const points = OPTIONAL_RULES.flatMap(({ amends = {} }) => Object.keys(amends))
  expect(points).toEqual([...new Set(points)])
})
