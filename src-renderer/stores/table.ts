import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, shallowRef } from 'vue'
import type { Input } from '../../src-main/api/contract.ts'
import type { GameAction, Seat } from '../../src-main/engine/game.ts'
import type { Level } from '../../src-main/engine/levels.ts'
import type { StandingOrder } from '../../src-main/engine/presenter.ts'
import type { TableUpdate } from '../../src-main/host/messages/table.ts'
import { singly } from '../ui/singly.ts'
import { reusing } from '../ui/steady.ts'
import { useHostStore } from './host.ts'
import { useLogStore } from './log.ts'
import { paced } from './pacing.ts'
import { useSettingsStore } from './settings.ts'

export const useTableStore = defineStore('table', () => {
  const host = useHostStore()
  const log = useLogStore()
  const latest = shallowRef<TableUpdate | null>(null)
  /** The table that `latest` is being kept up to date for. */
  const openId = ref<string | null>(null)
  const settings = useSettingsStore()
  /** For a move that answers a decision, it fires with the update, so that nothing is drawn in between. */
  const moving = createEventHook()
  const undoing = createEventHook()
  let wantedId: string | null = null
  let isOpening = false
  /** The move that has been sent, until it is refused or its update is in. That may be before its reply, or after. */
  let sent: { revision: number; readsLog: boolean } | null = null

  /** `latest` field by field, for what is drawn inside an open table: each part wakes only for the fields that it reads. */
  const update = shallowReactive({} as TableUpdate)

  /** The level of the bot that is playing the viewer's own seat, if one is. */
  const standIn = computed(() => {
    const { seats, viewer, result } = update
    return viewer === 'spectator' || result ? null : (seats[viewer]?.bot ?? null)
  })

  const hasConceded = computed(
    () => update.viewer !== 'spectator' && update.seats[update.viewer]?.conceded === true,
  )

  const usesSheets = computed(() => !settings.current?.oneQuestionAtATime)

  /** The person at this device who is asked or could plan, but must lift the curtain first. */
  const curtained = computed(() => {
    const { curtain, sheetFor } = latest.value?.hotSeat ?? {}
    const seat = curtain ?? (usesSheets.value ? sheetFor : null) ?? null
    return seat === null ? null : { seat, name: update.seats[seat]?.name ?? '' }
  })

  /** The person at this device who is asked while another's hand is on show. */
  const keptWaiting = computed(() => {
    const { hotSeat, viewer, toAct, held, seats } = update
    if (!hotSeat || viewer === 'spectator' || toAct === null || toAct === viewer) return null
    const seat = seats[toAct]
    return seat && !seat.bot && held.includes(toAct) ? seat.name : null
  })

  function put(next: TableUpdate): void {
    const merged = reusing(latest.value, next)
    Object.assign(update, merged)
    latest.value = merged
  }

  const take = paced((next) => {
    if (next.id !== wantedId) return
    if (sent && sent.revision !== next.revision) {
      if (sent.readsLog) log.markRead()
      sent = null
      void moving.trigger()
    }
    if (isOpening) log.restart(next)
    else log.extend(next)
    isOpening = false
    put(next)
    openId.value = next.id
  })

  host.onPush((push) => {
    if (push.type === 'table') take(push.update)
  })

  /** Gives the reason if the table cannot be opened. */
  async function open(id: string): Promise<string | null> {
    wantedId = id
    isOpening = true
    sent = null
    const reply = await host.request('table.open', { id })
    return reply.ok ? null : reply.reason
  }

  /** Puts a position on the board that no open table keeps up to date, such as a frame of a replay. */
  function show(position: TableUpdate): void {
    log.replace(position.log.entries)
    put(position)
  }

  async function leave(): Promise<void> {
    wantedId = null
    openId.value = null
    await host.request('table.leave', {})
  }

  function beginMove(): void {
    host.complaint = null
    void moving.trigger()
  }

  /** One move at a time: a second would only answer a revision that the first has spent. */
  async function move(
    send: (revision: number) => Promise<null | undefined>,
    readsLog = false,
  ): Promise<boolean> {
    if (sent) return false
    const own = (sent = { revision: update.revision, readsLog })
    host.complaint = null
    const isRefused = (await send(own.revision)) === undefined
    if (isRefused && sent === own) sent = null
    return !isRefused
  }

  /** The log counts as read once the move is taken, so that a refusal leaves the recap up. */
  function act(action: GameAction, keep?: StandingOrder): Promise<boolean> {
    return move((revision) => host.ask('table.act', { revision, action, keep }), true)
  }

  function actRun(actions: GameAction[]): Promise<boolean> {
    return move((revision) => host.ask('table.actRun', { revision, actions }), true)
  }

  /** Gives whether it was taken. What is committed before the seat is asked is no move yet. */
  async function prepare(send: () => Promise<null | undefined>): Promise<boolean> {
    beginMove()
    return (await send()) !== undefined
  }

  function plan(input: Input<'table.plan'>): Promise<boolean> {
    const send = () => host.ask('table.plan', input)
    return update.decision ? move(send, true) : prepare(send)
  }

  async function undo(): Promise<void> {
    const { undoRefusal } = update
    if (undoRefusal) host.complaint = undoRefusal
    else if (await move((revision) => host.ask('table.undo', { revision, whole: usesSheets.value })))
      void undoing.trigger()
  }

  /** Null drops the curtain. */
  const lift = singly((seat: Seat | null) => {
    beginMove()
    return host.ask('table.lift', { seat })
  })

  async function switchOrders(orders: StandingOrder[], on: boolean): Promise<void> {
    await host.ask('table.orders', on ? { start: orders } : { cancel: orders.map(({ id }) => id) })
  }

  /** Null takes the seat back. It is the viewer's own, unless another is named. */
  async function handOver(bot: Level | null, seat?: Seat): Promise<void> {
    await host.ask('table.handOver', { bot, seat })
  }

  return {
    latest,
    openId,
    update,
    standIn,
    hasConceded,
    usesSheets,
    curtained,
    keptWaiting,
    lift,
    handOver,
    isAwaitingMove: () => sent !== null,
    onMove: moving.on,
    onUndo: undoing.on,
    open,
    show,
    leave,
    act,
    actRun,
    prepare,
    plan,
    undo,
    switchOrders,
  }
})
