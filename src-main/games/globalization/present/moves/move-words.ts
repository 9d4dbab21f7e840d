import type { Fact, Option } from '../../../../engine/prompt.ts'
import type { Event } from '../../model/events.ts'
import type { Action, ActionOf } from '../../rules/moves/index.ts'
import type { Lines } from '../log/voice.ts'
import type { Details } from '../previews/details.ts'
import type { PublicScene, Scene } from '../scene.ts'

/** All that people read of one type of action. `Logged` are the events that only it brings about. */
export interface Words<Type extends Action['type'], Logged extends Event['type'] = never> {
  /** Its fixed place in the Transactions menu, so that a number key always means the same verb. */
  verb?(scene: Scene): Option
  /** A verb that follows the fixed ones, and so has a letter for its key. Null leaves it out. */
  lateVerb?(scene: Scene): Option | null
  /** On the button that makes the move. It takes any well-formed action, legal or not. */
  button(scene: Scene, action: ActionOf<Type>): string
  /** For Hint and the debrief, where the button's words would leave a choice unsaid. */
  name?(scene: Scene, action: ActionOf<Type>): string
  /** What a legal move would do. */
  preview?(scene: Scene, action: ActionOf<Type>): Details
  /** As much of that as can be told with no hand on show. */
  publicFacts?(scene: PublicScene, action: ActionOf<Type>): Fact[]
  publicWarning?(scene: Scene, action: ActionOf<Type>): string | null
  /** Why a legal draft would not do what its fields say, or null. */
  muddle?(scene: Scene, action: ActionOf<Type>): string | null
  lines: Lines<Logged>
}
