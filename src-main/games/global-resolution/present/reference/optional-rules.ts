import type { Chapter, Entry } from '../../../../engine/reference.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import type { Definition } from '../../rules/optional-rule.ts'
import { OPTIONAL_RULES } from '../../rules/optional-rules.ts'

export function houseRulesChapter(ruleset: Ruleset): Chapter {
  return { title: 'House rules', entries: OPTIONAL_RULES.map((rule) => ruleEntry(ruleset, rule)) }
}

function ruleEntry(ruleset: Ruleset, { id, name, text, entry }: Definition): Entry {
  const { paragraphs = [], tables = [] } = entry?.(ruleset) ?? {}
  return {
    id,
    title: name,
    icon: 'game',
    paragraphs: [
      'A Worldstage house rule: the rulebook does not have it.',
      text,
      ...paragraphs,
      ruleset.rules.includes(id)
        ? 'This game is being played with it.'
        : 'You can choose it when you start a game.',
    ],
    tables,
  }
}
