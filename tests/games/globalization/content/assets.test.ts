import { describe, expect, it, onTestFinished } from 'vitest'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { ASSET_CARDS } from '../../../../src-main/games/globalization/content/assets.ts'
import { globalization } from '../../../../src-main/games/globalization/index.ts'
import { playOut } from '../play-out.ts'
import { ruleset, setupFor } from '../scenario.ts'

it('keeps each card at the index that saves and actions know it by', () => {
  expect(
    ASSET_CARDS.slice(0, 13)
      .map(({ name }) => name)
      .join(),
  ).toBe(
    '$1M,$5M,$10M,$50M,Lawyer,Disaster,Broker,Patent,Patent,Ad Campaign,Trade Secret,Synergy,Price Gouging',
  )
  expect(ASSET_CARDS.slice(13).filter(({ rule }) => !rule)).toEqual([])
  expect(ruleset.companies.map(({ name }) => name).join(', ')).toBe(
    'Golden Gate Arrays, Loco Motors, Yukon Dig It, Calgary Burners, ' +
      'Lima Bean Counters, Energisimo, Brazillion to One, Buenos Airwaves, ' +
      'The Grain in Spain, English Channel 2, Hammond Swiss Bank, Finnish Products, ' +
      'Ghana Be Bright, Kenya Build It, Dakar Radio, Agrivation, ' +
      'Oman What a Gadget, Read Sea Press, Ra Energy, Babyloans, ' +
      'Simply Assam Harvests, Raj to Riches, New Delhi Slicers, Chennai Help You, ' +
      'Ural Set Savings, Baikalculators, Lena Closer Studios, Stalin Airplanes, ' +
      'Shanghai Quality Goods, Kung Pow Cotton, The Great Bank of China, Wei So Dim Power, ' +
      "G'Day Media, Nuclear Thais, Borneo to Be Mined, Tech Sapporo",
  )
})

describe('a later card', () => {
  const dealt = (setup) => globalization.rules(setup).setup(SeededChance.from('later'), null)
  const rulesText = (setup) => JSON.stringify(globalization.present(setup).reference())

  function append() {
    onTestFinished(() => void ASSET_CARDS.pop())
    return ASSET_CARDS.push({ name: 'Audit', type: 'action', cash: 0, copies: 3, rule: 'long-game' }) - 1
  }

  it('changes no game, save or Rules screen without its rule', () => {
    const seen = () => [dealt(setupFor(2)), playOut(['normal', 'random'], 'later'), rulesText(setupFor(2))]
    const before = seen()
    append()
    expect(seen()).toEqual(before)
    expect(globalization.schemas.state(setupFor(2)).parse(before[0])).toEqual(before[0])
  })

  it('is dealt, imagined, stored and listed with its rule', () => {
    const audit = append()
    const setup = setupFor(2, ['long-game'])
    const game = globalization.rules(setup)
    const state = dealt(setup)
    for (const each of [state, game.imagine(game.view(state, 0), SeededChance.from('guess'))]) {
      const { assetDeck, players } = globalization.schemas.state(setup).parse(each)
      const inHands = players[0].hand[audit] + players[1].hand[audit]
      expect(assetDeck.filter((card) => card === audit).length + inHands).toBe(3)
    }
    expect(globalization.schemas.state(setupFor(2)).safeParse(state).success).toBe(false)
    expect(rulesText(setup)).toContain('["Audit","Action","3"]')
  })
})
