import { enableCompileCache, flushCompileCache } from 'node:module'
import { join } from 'node:path'
import { dataFolder } from './platform/data-folder.ts'
import { layoutAround } from './platform/layout.ts'

// The cache serves only what is imported after it is on. Electron waits for this file before it is ready.
enableCompileCache(join(dataFolder(), 'chromium', 'Main Code Cache'))
const { startDesktop } = await import('./desktop/app.ts')
// Node would write it as it exits, but `app.exit` does not wait for that.
flushCompileCache()
startDesktop(layoutAround(import.meta.url))
