import { once } from 'node:events'
import { createRequire } from 'node:module'
import { Worker } from 'node:worker_threads'

/** Given as text, the thread needs no entry of its own in a build. */
const script = `
  const { driver, from, to } = require('node:worker_threads').workerData
  const Database = require(driver)
  function inFile(file, work) {
    const db = new Database(file, { fileMustExist: true })
    try {
      return work(db)
    } catch (error) {
      // The driver's own errors lose their message on the way out of a thread.
      throw new Error(error.message)
    } finally {
      db.close()
    }
  }
  inFile(from, (db) => db.prepare('VACUUM INTO ?').run(to))
  const verdict = inFile(to, (db) => db.pragma('quick_check(1)', { simple: true }))
  if (verdict !== 'ok') throw new Error('The copy of the database is damaged.')
`

/** Copies a database and checks the copy. Each is one long call to SQLite, so a thread makes them. */
export async function copyAndCheck(from: string, to: string): Promise<void> {
  // A packaged app keeps what a thread loads beside its archive.
  const driver = createRequire(import.meta.url)
    .resolve('better-sqlite3')
    .replace(/\bapp\.asar(?=[\\/])/, 'app.asar.unpacked')
  await once(new Worker(script, { eval: true, execArgv: [], workerData: { driver, from, to } }), 'exit')
}
