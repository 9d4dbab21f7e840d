import type { Field, Prompt } from '../../../../engine/prompt.ts'
import { CONVERSION, FREE_LEVELS } from '../../content/limits.ts'
import { STAT_NAMES, TRAITS, type Stats } from '../../content/stats.ts'
import { activePlayer } from '../../model/queries.ts'
import type { ActorView } from '../../model/view.ts'
import { likelyConversion, lowestTrait, othersThan } from '../../orders/lowest-trait.ts'
import { phaseEntry } from '../entries.ts'
import { traitTarget } from '../targets.ts'
import { initialOf, option, traitChoice, whyNot } from './fields.ts'

const heading = { eyebrow: 'Your decision · Growth', icon: 'growth', entry: phaseEntry('growth'), notes: [] }

export function growPrompt(view: ActorView): Prompt {
  const player = activePlayer(view)
  const options = TRAITS.map((trait) =>
    option(
      view,
      { type: 'grow', trait },
      {
        id: trait,
        label: STAT_NAMES[trait].full,
        summary: `${player[trait]} → ${player[trait] + FREE_LEVELS}`,
        icon: trait,
        target: traitTarget(trait),
      },
    ),
  )
  return {
    ...heading,
    kind: 'grow',
    title: 'Raise a trait',
    subtitle: 'Your lowest trait pays prestige every turn',
    layout: 'menu',
    options,
    initial: lowestTrait(player),
  }
}

export function convertPrompt(view: ActorView): Prompt {
  const player = activePlayer(view)
  const { from, to, evensOut } = likelyConversion(player)
  const options = [
    option(view, { type: 'convert', from, to }, { label: 'Convert', fields: conversionFields(view, player) }),
    option(view, { type: 'pass' }, { label: 'Keep my traits as they are' }),
  ]
  return {
    ...heading,
    kind: 'convert',
    title: 'Convert?',
    subtitle: `${CONVERSION.spends} points of one trait buy ${CONVERSION.gains} of another${view.ruleset.convertsAgain ? ', as often as you like' : ''}`,
    layout: 'cards',
    options,
    initial: initialOf(options, evensOut ? 'convert' : 'pass'),
  }
}

function conversionFields(view: ActorView, player: Stats): Field[] {
  const sources = TRAITS.map((from) => ({
    ...traitChoice(from, player),
    // A click on the board could mean either end of the conversion, so it picks the gain.
    target: undefined,
    refusal: whyNot(view, { type: 'convert', from, to: lowestTrait(player, othersThan(from)) }),
  }))
  return [
    { type: 'one', key: 'from', label: `Spend ${CONVERSION.spends} of`, choices: sources },
    {
      type: 'one',
      key: 'to',
      label: `Gain ${CONVERSION.gains} of`,
      choices: TRAITS.map((trait) => traitChoice(trait, player)),
    },
  ]
}
