import type { Seat } from '../../../../engine/game.ts'
import { range } from '../../../../engine/lists.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { notable } from '../log/voice.ts'
import { consequences } from '../previews/outlook.ts'
import { plain } from '../prompts/verb.ts'
import { say, term } from '../words.ts'
import type { Words } from './move-words.ts'

export const knockWords: Words<'knock', 'knocked'> = {
  verb: (scene) => plain(scene, { id: 'knock', label: 'Knock', icon: 'knock' }, { type: 'knock' }),
  button: () => 'Knock',
  preview(scene) {
    const value = `each rival has one more turn${scene.ruleset.knockerPlaysAgain ? ', and so do you' : ''}`
    return { facts: [...consequences(scene, { knocks: true }), { label: 'Then', value }] }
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

function rivalsOf({ seats }: Ruleset, seat: Seat): Seat[] {
  return range(seats).filter((rival) => rival !== seat)
}
