import { expect, test } from 'vitest'
import { costs } from '../../../src-main/ai/coaching/tasks.ts'
import { dealScenario } from '../../../src-main/host/match/scenario-game.ts'
import { gameModule } from '../../../src-main/games/index.ts'
import { sampleScenario } from '../../support/sample-scenario.ts'
import { nearbyThinkers, testHost } from '../../support/test-host.ts'

/** Throwing Defence away is poor play for PP, and the only way to a medal. */
const disarm = { text: 'Disarm', needs: [{ measure: 'defence', atMost: 0 }] }
const scenario = sampleScenario({
  position: {
    nations: { russia: { economy: 30, defence: 4, social: 30, environment: 30 } },
    crisisDeck: ['Seed Project', 'Acid Rain', 'Holy War'],
  },
  goals: { bronze: disarm, silver: disarm, gold: disarm },
})

test('a debrief does not charge for what Hint advised for the goals', async () => {
  const studies = []
  const host = testHost({
    thinkers: { ...nearbyThinkers, costs: (study) => studies.push(study) && nearbyThinkers.costs(study) },
  })
  const { id } = host.saves.slots.add(dealScenario(scenario, 'Player', 'advised'))
  const page = await host.open(id)
  await page.ask('settings.set', { speed: 'instant' })
  const hints = []
  while ((await page.asked()).decision) {
    hints.push(await page.ask('table.hint', { revision: page.update.revision }))
    await page.act(hints.at(-1).action)
  }

  await page.ask('replay.open', { id })
  await page.ask('debrief.start', { seat: page.update.viewer })
  await page.until(() => page.pushes.at(-1).debrief?.split)
  expect(page.pushes.at(-1).debrief).toMatchObject({
    scenario: 'A Quiet Year',
    decisions: { judged: hints.length, cost: 0, costliest: [] },
  })
  const withNoGoals = studies.flatMap((study) =>
    costs(gameModule(scenario.game), {
      ...study,
      choices: study.choices.filter(({ role }) => role).map((choice) => ({ ...choice, role: undefined })),
    }),
  )
  expect(withNoGoals.some((cost) => cost?.margin.gain > 0)).toBe(true)

  const reasons = hints.flatMap(({ sheet }) => sheet?.reasons ?? [])
  expect(reasons.map(({ question }) => question)).toContain('Seed Project')
  const words = reasons.map(({ reason }) => reason).join()
  expect(words).toContain('does more for your goals')
  expect(words).not.toContain('wins the game')
})
