import { SeededChance, shuffle } from '../../engine/chance.ts'
import type { Level } from '../../engine/levels.ts'
import { best } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { GameInfo } from '../../engine/module.ts'
import { byLot, styleOf } from '../../engine/styles.ts'

/** Each seat's style. A lot falls on one of the rarest at the table, and the same seed draws the same lots. */
export function stylesDrawn(
  info: GameInfo,
  seats: readonly { bot: Level | null; style?: string | null }[],
  seed: string,
): (string | undefined)[] {
  const chance = SeededChance.from(`${seed}/styles`)
  const asked = seats.map(({ bot, style = null }) => {
    if (style === null) return undefined
    if (!bot) throw new Mistake('Only a bot can have a style.')
    return style === byLot ? byLot : styleOf(info, style).id
  })
  const taken = [...asked]
  return asked.map((style) => {
    if (style !== byLot) return style
    const lots = shuffle(
      info.styles.map(({ id }) => id),
      chance,
    )
    const drawn = best(lots, (id) => -taken.filter((other) => other === id).length)
    taken.push(drawn)
    return drawn
  })
}
