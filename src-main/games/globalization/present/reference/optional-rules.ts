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
    { title: 'Other readings', entries: entries('reading') },
    { title: 'House rules', entries: entries('house rule') },
  ]
}

function entryOf(ruleset: Ruleset, rule: RuleDefinition): Entry {
  const { icon, paragraph, rulings, replaces } = rule.entry
  const on = isOn(ruleset, rule)
  const state = on ? 'It is on in this game.' : 'It applies only if it is chosen on the New game screen.'
  return {
    id: rule.id,
    title: on ? `${rule.name} (on)` : rule.name,
    icon,
    paragraphs: [paragraph, replaces ? `It stands in for part of ruling ${replaces}. ${state}` : state],
    rulings: rule.kind === 'house rule' ? [...rulings, OURS] : rulings,
  }
}

/** What a ruling says of the readings that can stand in for it. */
export function otherReadings(ruleset: Ruleset, ruling: number): string[] {
  return OPTIONAL_RULES.filter(({ entry }) => entry.replaces === ruling).map((rule) =>
    isOn(ruleset, rule)
      ? `This game reads it otherwise: see ${rule.name}, under Other readings.`
      : `Some tables read this otherwise: see ${rule.name}, under Other readings.`,
  )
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
