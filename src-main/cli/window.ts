import { spawn } from 'node:child_process'
import { fetchRuntime, findRuntime } from './electron-runtime.ts'
import { hasDisplay, stopSignals } from './session.ts'

/** Opens the desktop app and waits for it to close. Gives the reason if there can be no window. */
export async function playInWindow(root: string, dataDir: string, file?: string): Promise<string | null> {
  const found = findRuntime(root)
  if (!hasDisplay()) return 'There is no display'
  const runtime = found ?? fetchRuntime(root)
  if (runtime === null) return 'Electron is not to be had here'
  const args = [root, ...sandboxFlags(), ...(file === undefined ? [] : [file])]
  return (await runElectron(runtime, args, dataDir)) ? null : 'The window failed'
}

function sandboxFlags(): string[] {
  if (process.platform !== 'linux' || process.getuid?.() !== 0) return []
  console.error('Chromium allows root no sandbox, so the window runs without one.')
  return ['--no-sandbox']
}

/** True if it ended as it should: closed by the player, or stopped from here. */
function runElectron(runtime: string, args: string[], dataDir: string): Promise<boolean> {
  // An editor's terminal may pass on ELECTRON_RUN_AS_NODE, which would start the app as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, WORLDSTAGE_DATA: dataDir }
  const electron = spawn(runtime, args, { env, stdio: 'inherit' })
  for (const signal of stopSignals) process.on(signal, () => electron.kill())
  return new Promise((resolve) => {
    electron.on('error', (error) => {
      console.error(`Electron cannot be started: ${error.message}`)
      resolve(false)
    })
    electron.on('exit', (status) => resolve(status === 0 || electron.killed))
  })
}
