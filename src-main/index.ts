import { startDesktop } from './desktop/app.ts'
import { layoutAround } from './platform/layout.ts'

startDesktop(layoutAround(import.meta.url))
