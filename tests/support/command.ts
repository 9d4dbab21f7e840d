import { spawnSync } from 'node:child_process'
import { expect } from 'vitest'
import { scratchFolder } from './scratch.ts'
import { bin } from './serve.ts'

export const withData = (dataDir) => ({
  ...process.env,
  WORLDSTAGE_DATA: dataDir,
  DISPLAY: '',
  WAYLAND_DISPLAY: '',
})

/** Runs the built command on an empty data folder. */
export function worldstage(...args) {
  return spawnSync(process.execPath, [bin, ...args], {
    encoding: 'utf8',
    env: withData(scratchFolder()),
    timeout: 60_000,
  })
}

export function expectMistake({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^worldstage: [^\n]+\n$/)
  expect(stderr).toContain(cause)
  expect([status, stdout]).toEqual([2, ''])
}
