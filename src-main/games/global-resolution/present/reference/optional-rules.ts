import type { Chapter, Entry } from '../../../../engine/reference.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import type { Definition } from '../../rules/optional-rule.ts'
import { OPTIONAL_RULES } from '../../rules/optional-rules.ts'
import { rulings } from './rulings.ts'

export function optionalRuleChapters(ruleset: Ruleset): Chapter[] {
  const entriesOf = (wanted: Definition['kind']) =>
    OPTIONAL_RULES.filter(({ kind }) => kind === wanted).map((rule) => ruleEntry(ruleset, rule))
  return [
    { title: 'House rules', entries: entriesOf('house rule') },
    { title: 'Other readings', entries: entriesOf('reading') },
  ].filter(({ entries }) => entries.length > 0)
}

function ruleEntry(ruleset: Ruleset, { id, name, text, replaces, entry }: Definition): Entry {
  const { paragraphs = [], tables = [] } = entry?.(ruleset) ?? {}
  return {
    id,
    title: name,
    icon: 'game',
    paragraphs: [
      replaces === undefined
        ? 'A Worldstage house rule: the rulebook does not have it.'
        : `Another way to read the rulebook, in place of ruling ${replaces}.`,
      text,
      ...paragraphs,
      ruleset.rules.includes(id)
        ? 'This game is being played with it.'
        : 'You can choose it when you start a game.',
    ],
    tables,
    rulings: replaces === undefined ? undefined : rulings(replaces),
  }
}
