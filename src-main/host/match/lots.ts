import { SeededChance, shuffle } from '../../engine/chance.ts'
import { at, sum } from '../../engine/lists.ts'
import type { GameInfo } from '../../engine/module.ts'
import { checkPlayerCount, checkSetup, inSideOrder } from '../../engine/setup.ts'
import { gameModule } from '../../games/index.ts'
import type { AskedGame, NewGame, TableOdds } from '../messages/inputs.ts'
import { freshSeed, packed, startOf } from './new-game.ts'

type Seats = AskedGame['seats']

/** Gives a side to each seat that names none. The same seed draws the same lots. */
export function withSidesDrawn(asked: AskedGame): NewGame {
  const { info } = gameModule(asked.game)
  checkPlayerCount(info, asked.seats.length)
  const lots = shuffle(freeSides(info, asked.seats), SeededChance.from(`${asked.seed ?? freshSeed()}/lots`))
  return { ...asked, seats: withSides(asked.seats, lots) }
}

/** Each seat's chance among equal players, over every way in which the lots can fall. */
export function oddsOf({ game, seats, rules, pack, length }: AskedGame): TableOdds {
  const module = gameModule(game)
  const { info } = module
  checkPlayerCount(info, seats.length)
  const cards = packed(game, pack)
  const draws = arrangements(freeSides(info, seats), seats.filter(({ side }) => side === undefined).length)
  const tables = draws.map((lots) => {
    const asked = withSides(seats, lots)
    const seated = inSideOrder(info, asked)
    const setup = { sides: seated.map(({ side }) => side), rules, ...cards, length }
    checkSetup(info, setup)
    const { chances, note } = module.odds(setup, startOf(seated))
    return { chances: asked.map((seat) => at(chances, seated.indexOf(seat))), note }
  })
  return {
    seats: seats.map((_, seat) => {
      const chances = tables.map((table) => at(table.chances, seat))
      return { chance: sum(chances) / chances.length, low: Math.min(...chances), high: Math.max(...chances) }
    }),
    note: at(tables, 0).note,
  }
}

function freeSides({ sides }: GameInfo, seats: Seats): string[] {
  return sides.map(({ id }) => id).filter((id) => seats.every(({ side }) => side !== id))
}

function withSides(seats: Seats, lots: readonly string[]): NewGame['seats'] {
  let drawn = 0
  return seats.map(({ side, ...seat }) =>
    side === undefined ? { ...seat, side: at(lots, drawn++), drawn: true } : { ...seat, side },
  )
}

/** Every ordered choice of so many items. */
function arrangements(items: readonly string[], count: number): string[][] {
  if (count === 0) return [[]]
  return items.flatMap((first) => {
    const others = items.filter((item) => item !== first)
    return arrangements(others, count - 1).map((rest) => [first, ...rest])
  })
}
