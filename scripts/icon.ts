import { chromium } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { findChromium, quietFlags } from './chromium.ts'
import { root } from './launcher/checkout.mjs'

// Draws build/icon.svg as the PNG that the window shows and that each installer's icon is made from.

const browser = await chromium.launch({ executablePath: findChromium(), args: quietFlags })
const page = await browser.newPage({ viewport: { width: 512, height: 512 } })
await page.setContent(`<body style="margin: 0">${readFileSync(join(root, 'build/icon.svg'), 'utf8')}`)
await page.screenshot({ path: join(root, 'resources/icon.png'), omitBackground: true })
await browser.close()
