import { randomInt } from 'node:crypto'
import { range, sum } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { GameModule } from '../../engine/module.ts'
import { scenariosOf } from '../../engine/scenario.ts'
import { listed } from '../../engine/words.ts'
import { games } from '../../games/index.ts'

/** A prime number of signs, so that the last of a code shows up any one slip, or any two swapped. */
const alphabet = '0123456789ABCDEFGHJKMNPQRTVWXYZ'
/** The letters that are left out, and what each is taken for. */
const lookalikes: Record<string, string> = { O: '0', I: '1', L: '1', S: '5', U: 'V' }
const codeLength = 6

export interface Code {
  module: GameModule
  /** As it is shown and stored, such as "GR-7K4MQ2". It is the game's seed too. */
  text: string
}

export function newCode(module: GameModule): Code {
  const { prefix } = scenariosOf(module).challenge
  const drawn = range(codeLength - 1)
    .map(() => alphabet.charAt(randomInt(alphabet.length)))
    .join('')
  return { module, text: `${prefix}-${drawn}${checkSign(prefix + drawn)}` }
}

/** Takes a code in any case, with any spaces or punctuation. */
export function readCode(typed: string): Code {
  const plain = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^CHALLENGE/, '')
  const known = games.flatMap((module) => (module.scenarios ? { module, ...module.scenarios.challenge } : []))
  const found = known.find(({ prefix }) => plain.startsWith(prefix))
  if (!found)
    throw new Mistake(
      `A challenge’s code starts with ${listed(
        known.map(({ prefix }) => prefix),
        'or',
      )}.`,
    )

  const { module, prefix } = found
  const signs = plain.slice(prefix.length).replace(/./g, (sign) => lookalikes[sign] ?? sign)
  if (signs.length !== codeLength)
    throw new Mistake(
      `A code has ${codeLength} letters and digits after ${prefix}, and this has ${signs.length}.`,
    )
  if (/[^0-9A-Z]/.test(signs) || !signs.endsWith(checkSign(prefix + signs.slice(0, -1))))
    throw new Mistake(
      'That code has a typo. Check each letter and digit against the one that you were given.',
    )
  return { module, text: `${prefix}-${signs}` }
}

function checkSign(signs: string): string {
  const weighted = range(signs.length).map((place) => (place + 2) * alphabet.indexOf(signs.charAt(place)))
  return alphabet.charAt((alphabet.length - (sum(weighted) % alphabet.length)) % alphabet.length)
}
