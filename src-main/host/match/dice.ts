import { SeededChance } from '../../engine/chance.ts'
import { KeyedChance } from '../../engine/keyed-chance.ts'
import { sum } from '../../engine/lists.ts'
import type { Snapshot } from '../../saves/records.ts'

type Dice = SeededChance | KeyedChance
type SavedDice = Pick<Snapshot, 'chance' | 'keyed'>

export function newDice(seed: string, keyed: boolean): Dice {
  return keyed ? new KeyedChance(seed) : SeededChance.from(seed)
}

export function diceOf({ seed, chance, keyed }: Snapshot): Dice {
  return keyed ? new KeyedChance(seed, chance, keyed) : new SeededChance(chance)
}

export function savedDice(dice: Dice): SavedDice {
  return { chance: dice.save(), ...(dice instanceof KeyedChance && { keyed: dice.uses }) }
}

export function wereRolled(before: SavedDice, after: SavedDice): boolean {
  const uses = ({ keyed = {} }: SavedDice) => sum(Object.values(keyed))
  return after.chance.some((word, index) => word !== before.chance[index]) || uses(after) !== uses(before)
}
