import { installPackages } from './launcher/checkout.mjs'
import { onSuitableNode } from './launcher/node.mjs'

// The tasks themselves are TypeScript and use the packages, so they need both of these first.
await onSuitableNode(async () => {
  installPackages()
  const { runTask } = await import('./tasks.ts')
  await runTask(process.argv[2], process.argv.slice(3))
})
