import type { Seat } from '../../../../engine/game.ts'
import { at, best, range } from '../../../../engine/lists.ts'
import { money } from '../../content/figures.ts'
import { netWorth } from '../../model/net-worth.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { notable } from '../log/voice.ts'
import { warnings } from '../previews/details.ts'
import { consequences } from '../previews/outlook.ts'
import { standings } from '../progress.ts'
import { plain } from '../prompts/verb.ts'
import type { Scene } from '../scene.ts'
import { nameOf, say, term } from '../words.ts'
import type { Words } from './move-words.ts'

export const knockWords: Words<'knock', 'knocked'> = {
  verb: (scene) => plain(scene, { id: 'knock', label: 'Knock', icon: 'knock' }, { type: 'knock' }),
  button: () => 'Knock',
  preview(scene) {
    const value = `each rival has one more turn${scene.ruleset.knockerPlaysAgain ? ', and so do you' : ''}`
    const { facts, warning } = consequences(scene, { knocks: true })
    return { facts: [...facts, { label: 'Then', value }], ...warnings(warning, outranked(scene)) }
  },
  lines: {
    knocked: ({ ruleset, does }, event) =>
      notable(
        'knock',
        say`${does(event.seat, 'knock')}. The ${term('final round', 'final-round')} has begun.`,
        rivalsOf(ruleset, event.seat),
      ),
  },
}

function outranked({ ruleset, view, audience, seat, holdings }: Scene): string | null {
  const shown = standings(ruleset, view)
  const richest = best(rivalsOf(ruleset, seat), (rival) => at(shown, rival))
  if (at(shown, richest) <= netWorth(ruleset, { ...holdings, knocked: true })) return null
  return `${nameOf(audience, richest)} already shows ${money(at(shown, richest))}, which beats you even with the bonus.`
}

function rivalsOf({ seats }: Ruleset, seat: Seat): Seat[] {
  return range(seats).filter((rival) => rival !== seat)
}
