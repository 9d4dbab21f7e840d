import { answer } from '../../src-main/ai/thinking.ts'
import { upgradesOf } from '../../src-main/games/index.ts'
import { questionFor } from '../../src-main/host/match/bot-turns.ts'
import { Series } from '../../src-main/host/campaign/series.ts'
import { play } from '../../src-main/host/match/steps.ts'
import { partsOf } from '../../src-main/host/match/parts.ts'
import { saveFormat } from '../../src-main/saves/format.ts'
import { extend } from '../../src-main/saves/records.ts'
import { openSaves } from '../../src-main/saves/saves.ts'

/** Stores a campaign of Ada against two bots, with its first `played` games played out, and returns its id. */
export function seedCampaign(dataDir, { games, played, name = 'Grand tour', legacies = false }) {
  const players = [
    { name: 'Ada', bot: null },
    { name: 'Bruno', bot: 'normal' as const },
    { name: 'Chen', bot: 'normal' as const },
  ].map((player) => ({ ...player, lan: false }))
  const legs = games.map((game) => ({ game, rules: [], sides: players.map(() => null) }))
  const saves = openSaves(dataDir, upgradesOf)
  try {
    const id = saves.campaigns.add({
      format: saveFormat,
      name,
      seed: 'seed',
      players,
      openHands: false,
      ...(legacies && { legacies }),
      legs,
    })
    for (let leg = 0; leg < played; leg++) {
      const series = new Series(saves.campaigns.load(id), saves.gameList.legsOf(id))
      const due = series.next
      if (due.kind === 'legacy')
        series.takeLegacy(due.player, {
          take: due.mayKeep ? null : due.row.find(({ isOpen }) => isOpen).id,
          drop: null,
        })
      const { next } = series
      if (next.kind === 'pick') series.pick(next.player, next.open[0].id)
      saves.campaigns.put(id, series.campaign)
      saves.slots.add(playedOut(series.dealLeg(leg, `leg ${leg}`)), { campaign: id, leg })
    }
    return id
  } finally {
    saves.db.close()
  }
}

function playedOut(record) {
  const parts = partsOf(record.snapshot)
  for (let seat; (seat = parts.game.toAct(record.snapshot.state)) !== null;) {
    const action = answer(parts.module, questionFor(parts, record.snapshot, seat, 'normal'))
    extend(record, play(parts, record.snapshot, { seat, action, by: 'bot' }))
  }
  return record
}
