import type { Page } from '@playwright/test'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { upgradesOf } from '../../src-main/games/index.ts'
import { decisionOf, questionTo } from '../../src-main/host/table/question.ts'
import { Replay } from '../../src-main/host/replay/replay.ts'
import { placedIn } from '../../src-main/host/match/placed-steps.ts'
import { replayRound } from '../../src-main/host/match/redo.ts'
import { Chronicle } from '../../src-main/host/table/chronicle.ts'
import { headlinesFor } from '../../src-main/host/table/headlines.ts'
import { sheetFor } from '../../src-main/host/table/sheet.ts'
import { logEntries } from '../../src-main/host/table/log-entries.ts'
import { audienceOf, positionFor } from '../../src-main/host/table/table-update.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { redealHidden } from '../conformance/hidden-cards.ts'
import { expect } from './fixtures.ts'

const asSent = (value) => JSON.parse(JSON.stringify(value))

/** Every frame that a page sends and receives, in order. */
export function recordFrames(page: Page) {
  const frames = []
  page.on('websocket', (socket) => {
    for (const way of ['framesent', 'framereceived']) {
      socket.on(way, ({ payload }) => frames.push(JSON.parse(String(payload))))
    }
  })
  return frames
}

/**
 * Checks each update in a page's frames: it is for one of the page's own seats, lifted for if it has several,
 * and it would read the same if every card hidden from that viewer were dealt again. Gives how many it checked.
 */
export function expectNoLeaks(frames, ownSeats: number[], dataDir: string, id: string) {
  const saves = openSaves(dataDir, upgradesOf)
  const replay = new Replay(id, saves.slots.record(id), [])
  saves.db.close()
  const { parts, record } = replay
  const steps = record.rounds.flatMap((round) => placedIn(round, replayRound(parts, round)))
  const byLogged = new Map(
    steps.map((_, frame) => replay.position(frame).snapshot).map((each) => [each.logged, each]),
  )
  const chance = SeededChance.from('leaks')
  const pasts = new Map([...ownSeats, 'spectator'].map((viewer) => [viewer, pastFor(replay, viewer)]))
  expect(JSON.stringify(frames)).not.toContain(`"${record.snapshot.seed}"`)

  const updates = frames.flatMap(({ push }) => push?.update ?? [])
  let lifted = null
  let checked = 0
  for (const { method, input, push } of frames) {
    if (method === 'table.lift') lifted = input.seat
    const update = push?.update
    if (!update) continue
    const { viewer, log, board, decision, hotSeat, sheet, early, headlines } = update
    if (viewer === 'spectator')
      expect([update.orders, hotSeat?.news ?? [], early, sheet]).toEqual([[], [], [], null])
    else expect(ownSeats.length > 1 && !update.result ? [lifted] : ownSeats).toContain(viewer)
    if (viewer === 'spectator' && typeof hotSeat?.curtain === 'number') lifted = null

    // Each update begins in the log where the one before it ended.
    const next = updates[++checked]
    if (!next) break
    const snapshot = byLogged.get(next.log.from)
    const twin = { ...snapshot, revision: update.revision, state: structuredClone(snapshot.state) }
    twin.seats = twin.seats.map((seat, index) => ({ ...seat, name: update.seats[index].name }))
    redealHidden[twin.game](twin.state, viewer, chance)
    expect(board).toEqual(asSent(positionFor(parts, twin, viewer).board))
    if (decision && decision.seat !== null) {
      expect(decision).toEqual(asSent(decisionOf(twin, questionTo(parts, twin, decision.seat, viewer))))
    }
    const { chronicle, eventsOf } = pasts.get(viewer)
    expect(headlines).toEqual(asSent(headlinesFor(chronicle, twin, viewer)))
    if (sheet) {
      const position = { parts, snapshot: twin, lastRound: () => eventsOf(twin.round - 1) }
      // A replay holds no plans, so the twin is given the draft, and cannot know how the plan stands.
      const { committed, stop } = sheet
      expect(sheet).toEqual(asSent({ ...sheetFor(position, viewer, sheet.draft), committed, stop }))
    }
    const told = steps
      .filter(({ at }) => at >= (log.earlier ?? log).from && at < snapshot.logged)
      .map((step) => stepFor(step, viewer))
    const lines = [...(log.earlier?.entries ?? []), ...log.entries]
    expect(lines).toEqual(asSent(logEntries(parts, told, audienceOf(twin, viewer))))
  }
  return checked
}

/** The game's rounds, with nothing in them that was kept from a viewer. */
function pastFor({ parts, record }: Replay, viewer) {
  const rounds = new Map(
    record.rounds.map(({ checkpoint, steps }) => [
      checkpoint.round,
      { checkpoint, steps: steps.map((step) => stepFor(step, viewer)) },
    ]),
  )
  return {
    chronicle: new Chronicle(parts, (number) => rounds.get(number)),
    eventsOf: (number: number) => rounds.get(number)?.steps.flatMap(({ events }) => events) ?? [],
  }
}

function stepFor(step, viewer) {
  return { ...step, events: step.events.map((event) => withoutOthersSecrets(event, viewer)) }
}

function withoutOthersSecrets({ secret, ...event }, viewer) {
  return secret?.seats.includes(viewer) ? { ...event, secret } : event
}
