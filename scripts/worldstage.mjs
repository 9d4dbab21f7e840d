#!/usr/bin/env node
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { readyBuild } from './launcher/checkout.mjs'
import { onSuitableNode } from './launcher/node.mjs'

await onSuitableNode(() => import(pathToFileURL(join(readyBuild(), 'main', 'cli.mjs')).href))
