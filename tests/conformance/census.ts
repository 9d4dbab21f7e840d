import { deepStrictEqual } from 'node:assert'
import { range } from '../../src-main/engine/lists.ts'
import { census, fullCensus } from '../games/globalization/census.ts'

const sorted = (cards) => cards.toSorted((one, other) => one - other)

function globalResolution({ hands, players, globals, decision, developmentDeck, crisisDeck }) {
  const developments = [...hands.flat(), ...developmentDeck.pile, ...developmentDeck.discards]
  deepStrictEqual(sorted(developments), range(61))

  const inRows = [...players.flatMap(({ crises }) => crises), ...globals].map(({ card }) => card)
  const inNoRow = ['fifthWar', 'scandal', 'environment'].includes(decision?.kind) ? [decision.card] : []
  deepStrictEqual(sorted([...inRows, ...inNoRow, ...crisisDeck.pile, ...crisisDeck.discards]), range(102))
}

/** Each throws unless everything in the game's box lies in exactly one place. */
export const checkCensus = {
  'global-resolution': globalResolution,
  globalization: (state) => deepStrictEqual(census(state), fullCensus),
}
