import type { Locator, Page } from '@playwright/test'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { expect } from './fixtures.ts'

/** Plays through the page alone, as a person would: by pointer, or by keyboard. */
export class Player {
  readonly page: Page
  readonly panel: Locator
  readonly primary: Locator
  /** The headlines' panel. */
  readonly log: Locator
  readonly latest: Locator
  /** The last lines that a screen reader was told. */
  readonly spoken: Locator
  readonly #byKeyboard: boolean
  readonly #chance = SeededChance.from('player')

  constructor(page: Page, { byKeyboard = false } = {}) {
    this.page = page
    this.panel = page.getByRole('region', { name: 'Decision', exact: true })
    this.primary = page.locator('#primary')
    this.log = page.getByRole('log')
    this.latest = page.getByRole('region', { name: 'Latest moves' })
    this.spoken = page.getByRole('group', { name: 'New in the log' })
    this.#byKeyboard = byKeyboard
  }

  /** From Home. The seed makes the journey the same each time. */
  async startGame(name: string, seed: string) {
    await this.press(this.page.getByRole('button', { name, exact: true }))
    await this.press(this.page.locator('summary', { hasText: 'More options' }))
    await this.press(this.page.getByLabel('Seed'), null)
    await this.page.keyboard.type(seed)
    await this.press(this.page.getByRole('button', { name: 'Start' }))
  }

  /** Opens the full log, with its two latest rounds unfolded in order. */
  async fullLog() {
    await this.page.getByRole('button', { name: 'Full log' }).click()
    const dialog = this.page.getByRole('dialog', { name: 'Full log' })
    await dialog.getByRole('radio', { name: 'In order' }).check()
    await dialog.locator('[aria-busy="false"]').waitFor()
    return dialog
  }

  /** Clicks a control, or tabs to it and presses a key. */
  async press(control: Locator, key: string | null = 'Enter') {
    if (!this.#byKeyboard) return control.click()
    await control.waitFor()
    for (let tabs = 0; tabs < 100 && !(await hasFocus(control)); tabs++) await this.page.keyboard.press('Tab')
    await expect(control).toBeFocused()
    if (key) await this.page.keyboard.press(key)
  }

  /** Waits for a decision other than the one given. Null once the result is up. */
  async decision(after?: string) {
    const handle = await this.page.waitForFunction(readDecision, after)
    const { open } = await handle.jsonValue()
    return open
  }

  /** Confirms the draft, and waits for the next decision. */
  async confirm() {
    const { id } = await this.decision()
    await this.#confirm()
    return this.decision(id)
  }

  /** Answers decisions until the game ends or `most` are answered, and gives how many there were. */
  async play({ most = 2000, onDecision = async (decision) => void decision } = {}) {
    let answered = 0
    for (let open = await this.decision(); open && answered < most; answered++) {
      await onDecision(open)
      await this.answer(open)
      open = await this.decision(open.id)
    }
    return answered
  }

  /** Mostly takes what the panel starts with. Now and then it picks an option or a card by number, or declines. */
  async answer({ numbers, canDecline }) {
    if (canDecline && this.#chance.below(2) === 0) return this.#decline()
    if (numbers.length > 1 && this.#chance.below(3) === 0) {
      await this.#choose(numbers[this.#chance.below(numbers.length)])
    }
    return this.#confirm()
  }

  #choose(number: string) {
    if (this.#byKeyboard) return this.page.keyboard.press(number)
    return this.page.locator(`[aria-keyshortcuts="${number}"]`).click()
  }

  #confirm() {
    return this.#byKeyboard ? this.page.keyboard.press('Enter') : this.primary.click()
  }

  #decline() {
    return this.#byKeyboard ? this.page.keyboard.press('p') : this.page.locator('#primary + button').click()
  }
}

function hasFocus(control: Locator) {
  return control.evaluate((element) => element === document.activeElement)
}

/** Runs in the page. */
function readDecision(after?: string) {
  if (document.querySelector('[aria-label="Scores"]')) return { open: null }
  const panel = document.querySelector<HTMLElement>('[data-decision]')
  if (!panel || panel.dataset.decision === after) return undefined
  const primary = document.querySelector('#primary')
  const box = primary.getBoundingClientRect()
  const choices =
    panel.dataset.kind === 'agenda'
      ? document.querySelectorAll('[aria-label="Hand"] [aria-keyshortcuts]')
      : panel.querySelectorAll('[type="radio"][aria-keyshortcuts]:enabled')
  return {
    open: {
      id: panel.dataset.decision,
      kind: panel.dataset.kind,
      numbers: Array.from(choices, (choice) => choice.getAttribute('aria-keyshortcuts')),
      canDecline: primary.nextElementSibling !== null,
      hasFocus: document.activeElement !== document.body,
      overflowsPage: document.documentElement.scrollWidth > innerWidth,
      showsPrimary:
        box.bottom <= innerHeight &&
        box.right <= innerWidth &&
        document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === primary,
    },
  }
}
