import type { DossierSection } from '../../../../engine/dossier.ts'
import type { Sentence } from '../../../../engine/sentence.ts'
import { listed } from '../../../../engine/words.ts'
import { regionName } from '../../content/regions.ts'
import { companyOf } from '../../model/ruleset.ts'
import type { Scene } from '../scene.ts'
import { companyTerm, figure, object, say, subject, term } from '../words.ts'
import { knockOutlook } from './knock.ts'

type Rows = DossierSection['rows']

/** The most pressing first. */
export function openAgainst(scene: Scene): Rows {
  const { view, player } = scene
  const struck = view.disasters.filter((region) => player.offices.includes(region))
  return [
    ...row('auction', auction(scene)),
    ...knocks(scene),
    ...row(
      'debt',
      player.debt > 0 &&
        say`A ${term('debt', 'debt')} of ${figure(player.debt, 'bad')} must be repaid to knock or win`,
    ),
    ...row(
      'disaster',
      struck.length > 0 &&
        say`${term('Disaster', 'disaster')} in ${listed(struck.map(regionName))} halves the draw`,
    ),
  ]
}

function row(icon: string, sentence: Sentence | false): Rows {
  return sentence ? [{ icon, sentence }] : []
}

function auction({ ruleset, view: { stage }, audience, seat }: Scene): Sentence | false {
  if (stage.name !== 'bidding' || stage.passed.includes(seat)) return false
  const company = companyTerm(companyOf(ruleset, stage.company))
  return stage.high
    ? say`${company} is up for auction, at ${figure(stage.high.amount)} to ${object(audience, stage.high.seat)}`
    : say`${company} is up for auction, with no bid yet`
}

function knocks({ ruleset, view, audience, seat }: Scene): Rows {
  const { knocker } = view
  if (knocker !== null)
    return row(
      'knock',
      knocker !== seat && say`${subject(audience, knocker)} has knocked, so this is the final round`,
    )
  return view.players.flatMap(({ hand }, rival) => {
    const verdict = rival === seat || hand ? 'no' : (knockOutlook(ruleset, view, rival)?.verdict ?? 'no')
    const words = verdict === 'sure' ? 'can' : 'could, with the right cards,'
    return row(
      'knock',
      verdict !== 'no' && say`${subject(audience, rival)} ${words} ${term('knock', 'knock')}`,
    )
  })
}
