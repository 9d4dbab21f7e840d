import { describe, expect, it } from 'vitest'
import { range } from '../../../src-main/engine/lists.ts'
import { games } from '../../../src-main/games/index.ts'
import { newCode, readCode } from '../../../src-main/host/challenge/code.ts'

// G, Z, 1, 0, 5, V and K stand at 16, 30, 1, 0, 5, 26 and 19. Weighted 2 to 8, they come to 490, and 490 + 6 = 16 × 31.
const code = 'GZ-105VK6'

describe('a challenge’s code', () => {
  it.each(games)('names $info.name', (module) => {
    const made = newCode(module)
    expect(made.text).toMatch(/^G[RZ]-[0-9A-Z]{6}$/)
    expect(readCode(made.text)).toEqual(made)
  })

  it.each(['gz105vk6', ' GZ – 105 VK6.\n', 'gz-lOsuk6', 'Challenge GZ-I05VK6', 'ＧＺ－１０５ＶＫ６'])(
    'is read from %j',
    (typed) => {
      expect(readCode(typed).text).toBe(code)
    },
  )

  it('shows up every single slip, every swap of neighbours, and the wrong game', () => {
    const signs = [...code.slice(3)]
    const slips = range(6).flatMap((place) =>
      [...'0123456789ABCDEFGHJKMNPQRTVWXYZ']
        .filter((sign) => sign !== signs[place])
        .map((sign) => signs.with(place, sign)),
    )
    const swaps = range(5).map((place) => signs.with(place, signs[place + 1]).with(place + 1, signs[place]))
    for (const typo of [...slips, ...swaps])
      expect(() => readCode(`GZ${typo.join('')}`)).toThrow('has a typo')
    expect(() => readCode(code.replace('GZ', 'GR'))).toThrow('has a typo')
  })

  it.each([
    ['', 'starts with GR or GZ'],
    ['105VK6', 'starts with GR or GZ'],
    ['GZ-105VK', 'has 6 letters and digits after GZ, and this has 5'],
    ['GZ-105VЖ6', 'has a typo'],
  ])('says what is wrong with %j', (typed, reason) => {
    expect(() => readCode(typed)).toThrow(reason)
  })
})
