import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { root } from './launcher/checkout.mjs'

const commands = {
  depcruise: 'dependency-cruiser/bin/dependency-cruiser.mjs',
  'electron-builder': 'electron-builder/cli.js',
  eslint: 'eslint/bin/eslint.js',
  knip: 'knip/bin/knip.js',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  tsc: 'typescript/bin/tsc',
  vitest: 'vitest/vitest.mjs',
  'vue-tsc': 'vue-tsc/bin/vue-tsc.js',
}

export type Tool = keyof typeof commands

export const toolPath = (tool: Tool) => join(root, 'node_modules', commands[tool])

/** Runs a tool on this Node, with no shell between. Tells whether it passed. */
export function run(tool: Tool, ...args: string[]): boolean {
  console.error(`\n> ${[tool, ...args].join(' ')}`)
  return runScript(toolPath(tool), ...args)
}

export function runScript(script: string, ...args: string[]): boolean {
  return spawnSync(process.execPath, [script, ...args], { cwd: root, stdio: 'inherit' }).status === 0
}
