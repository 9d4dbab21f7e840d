import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'
import { oldBrowsers } from './build/browsers/plugin.ts'
import { worldMap } from './build/world-map/plugin.ts'

/** Bundling drops the packages' own licence files, so their texts are gathered into one. */
const license = { fileName: 'licences.md' }

export default defineConfig({
  main: {
    build: {
      // The command line shares this code, and runs on the oldest Node in `engines`.
      target: 'node22',
      license,
      rolldownOptions: {
        input: { index: 'src-main/index.ts', cli: 'src-main/cli/index.ts', worker: 'src-main/ai/worker.ts' },
        // A packaged worker runs outside the archive, where no package.json says that it is a module.
        output: { entryFileNames: '[name].mjs', chunkFileNames: 'chunks/[name]-[hash].mjs' },
      },
    },
  },
  // A sandboxed preload is one CommonJS file that can require little but electron.
  preload: {
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: 'src-preload/index.ts',
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [vue(), worldMap(), oldBrowsers()],
    build: {
      minify: true,
      license,
      // The content security policy allows no font from a data: address.
      assetsInlineLimit: 0,
      rolldownOptions: { input: resolve('src-renderer/index.html') },
    },
  },
})
