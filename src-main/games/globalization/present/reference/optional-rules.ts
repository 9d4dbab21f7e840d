import type { OptionalRule } from '../../../../engine/module.ts'
import type { Chapter, Entry } from '../../../../engine/reference.ts'
import { isOn, type Ruleset } from '../../model/ruleset.ts'
import type { RuleDefinition } from '../../rules/optional-rule.ts'
import { OPTIONAL_RULES } from '../../rules/optional-rules.ts'

const OURS = 'This house rule is ours, and is not in the rulebook.'

export function optionalRuleChapters(ruleset: Ruleset): Chapter[] {
  const entries = (wanted: OptionalRule['kind']) =>
    OPTIONAL_RULES.filter(({ kind }) => kind === wanted).map((rule) => entryOf(ruleset, rule))
  return [
    { title: 'Variations', entries: entries('variation') },
    { title: 'House rules', entries: entries('house rule') },
  ]
}

function entryOf(ruleset: Ruleset, rule: RuleDefinition): Entry {
  const { icon, paragraph, rulings } = rule.entry
  const on = isOn(ruleset, rule)
  const state = on ? 'It is on in this game.' : 'It applies only if it is chosen on the New game screen.'
  return {
    id: rule.id,
    title: on ? `${rule.name} (on)` : rule.name,
    icon,
    paragraphs: [paragraph, state],
    rulings: rule.kind === 'house rule' ? [...rulings, OURS] : rulings,
  }
}

/** Adds to each printed rule a word on the optional rules that change it in this game. */
export function amended(ruleset: Ruleset, chapter: Chapter): Chapter {
  const notes = (id: string) =>
    OPTIONAL_RULES.filter((rule) => isOn(ruleset, rule) && rule.entry.changes.includes(id)).map(
      (rule) => `In this game, ${rule.name} changes that. ${rule.text}`,
    )
  const entries = chapter.entries.map((entry) => ({
    ...entry,
    paragraphs: [...entry.paragraphs, ...notes(entry.id)],
  }))
  return { ...chapter, entries }
}
