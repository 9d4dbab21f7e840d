import type { Fact } from '../../../../engine/prompt.ts'
import { listed } from '../../../../engine/words.ts'
import type { CompanyId } from '../../content/companies.ts'
import { money } from '../../content/figures.ts'
import { spendingPower } from '../../model/finances.ts'
import { mayBid } from '../../model/queries.ts'
import { companyOf } from '../../model/ruleset.ts'
import { winningAt } from '../previews/details.ts'
import type { Scene } from '../scene.ts'
import { called, say } from '../words.ts'
import type { Words } from './move-words.ts'

export const chooseCompanyWords: Words<'chooseCompany', 'putUp'> = {
  button: ({ ruleset }, { company }) => `Put up ${companyOf(ruleset, company).name}`,
  preview: (scene, { company }) => ({ facts: puttingUp(scene, company) }),
  lines: {
    putUp: ({ does, company }, event) => ({
      sentence: say`${does(event.seat, 'put')} up ${company(event.company)}.`,
    }),
  },
}

function puttingUp(scene: Scene, company: CompanyId): Fact[] {
  const { ruleset, view, audience, seat, hand } = scene
  const { value } = companyOf(ruleset, company)
  const bidders = [...view.players.keys()].filter((other) => mayBid(ruleset, view, other, company))
  const who = {
    label: 'Who may bid',
    value: listed(bidders.map((other) => called(audience, other))) || 'nobody',
  }
  if (!bidders.includes(seat)) return [who]
  const most = spendingPower(ruleset, view, seat, hand)
  if (value <= most) return [who, ...winningAt(scene, company, value).facts]
  return [who, { label: 'Out of your reach', value: `you can pay at most ${money(most)}`, tone: 'bad' }]
}
