/** One turn, which a rich Russia cannot fail to finish with bronze and silver, and cannot finish with gold. */
export function sampleScenario(changes = {}) {
  return {
    game: 'global-resolution',
    name: 'A Quiet Year',
    briefing: 'Nothing much happens.',
    seats: [{ side: 'china', bot: 'normal', style: 'green' }, { side: 'russia' }],
    length: { rounds: 1 },
    position: {
      nations: { russia: { economy: 90, prestige: 500, crises: [{ card: 'Banking Crisis', timer: 1 }] } },
      crisisDeck: ['Seed Project', 'Acid Rain', 'Holy War'],
    },
    goals: {
      bronze: {
        text: 'End the crisis',
        needs: [{ measure: 'crises-ended', of: ['Banking Crisis'], atLeast: 1 }],
      },
      silver: { text: 'And pass China', needs: [{ measure: 'score', over: 'china', atLeast: 1 }] },
      gold: { text: 'And disarm', needs: [{ measure: 'defence', atMost: 0 }] },
    },
    ...changes,
  }
}

export const asFile = (scenario, encoding = 'utf8') =>
  Buffer.from(JSON.stringify(scenario, null, 2), encoding)
