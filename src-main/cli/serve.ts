import { Command, InvalidArgumentError } from 'commander'
import { isIPv4 } from 'node:net'
import open from 'open'
import { renderUnicodeCompact } from 'uqr'
import { saveFiles } from '../api/files.ts'
import { guestLink, type Invitation } from '../api/lan.ts'
import { usualLanPort } from '../api/network.ts'
import { openService, type Service } from '../api/service.ts'
import { dataFolder } from '../platform/data-folder.ts'
import { messageOf, traceOf } from '../engine/errors.ts'
import { Mistake } from '../engine/mistake.ts'
import type { Layout } from '../platform/layout.ts'
import { logFile } from '../platform/log-file.ts'
import { PortTaken } from '../server/port.ts'
import { lanNetwork } from '../server/network.ts'
import { ownerSecret } from '../server/secret.ts'
import { startServer, type RunningServer } from '../server/server.ts'
import { readBytes } from './files.ts'
import { hasDisplay, stopSignals } from './session.ts'

/** The same on every run, so that a bookmark or an open page works after a restart. */
const usualPort = 47_110

export interface ServeOptions {
  data?: string
  port?: number
  open: boolean
  json?: boolean
  lan?: boolean
  lanPort?: number
  lanAddress?: string
}

export function serveCommand(layout: Layout): Command {
  return withServeOptions(new Command('serve'))
    .description('run the game for a browser, and print the link to it')
    .option('--lan', 'let guests join from the LAN, and print their link and join code')
    .option('--lan-port <number>', `the port for guests, if it is free (usually ${usualLanPort})`, parsePort)
    .option('--lan-address <address>', 'take guests on this one address, not on all', parseAddress)
    .option('--json', 'print the link as JSON')
    .action((_options, command: Command) => serve(layout, command.optsWithGlobals<ServeOptions>()))
}

export function withServeOptions(command: Command): Command {
  return command
    .option(
      '--port <number>',
      `the port to serve on, or 0 for any free one (usually ${usualPort})`,
      parsePort,
    )
    .option('--no-open', 'print the link without opening a browser')
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.')
}

function parseAddress(text: string): string {
  if (isIPv4(text)) return text
  throw new InvalidArgumentError('An address looks like 192.168.1.20.')
}

/** Runs the host until it is told to stop. The link leads to what `file` held, if one is given. */
export async function serve(
  { pageDir, workerUrl }: Layout,
  options: ServeOptions,
  file?: string,
): Promise<void> {
  const dataDir = dataFolder(options.data)
  const report = logFile(dataDir)
  process.on('uncaughtExceptionMonitor', (error) => report(traceOf(error)))
  const stopped = new Promise((resolve) => {
    for (const signal of stopSignals) process.on(signal, resolve)
  })

  const network = lanNetwork({
    pageDir,
    report,
    only: options.lanAddress,
    port: options.lanPort,
    browse: (link) => browse(link, options),
  })
  const service = openService({ dataDir, workerUrl, network, report })
  try {
    const secret = ownerSecret(dataDir, report)
    const invitation = options.lan ? await service.openLan() : null
    const server = await onPort(options.port, (port) => startServer({ service, pageDir, port, secret }))
    try {
      const screen = file === undefined ? '' : await importFile(service, file)
      report(`Serving at ${new URL(server.link).origin}`)
      announce(server.link + screen, invitation, options)
      await stopped
    } finally {
      await server.close()
    }
  } finally {
    await service.close()
  }
}

/** Gives the screen of what the file held, as the end of a link. */
async function importFile(service: Service, file: string): Promise<string> {
  const reply = await service.importFile(await readBytes(file, saveFiles))
  if (!reply.ok) throw new Mistake(`${file} cannot be opened. ${reply.reason}`)
  return `#${reply.value.screen}`
}

/** A port that was asked for is that or nothing. The usual one gives way to any that is free. */
async function onPort(port: number | undefined, start: (port: number) => Promise<RunningServer>) {
  try {
    return await start(port ?? usualPort)
  } catch (error) {
    if (port === undefined && error instanceof PortTaken) return start(0)
    throw error
  }
}

function announce(link: string, invitation: Invitation | null, options: ServeOptions): void {
  const lan = invitation && { link: invitation.link, code: invitation.code }
  console.log(options.json ? JSON.stringify({ link, ...(lan && { lan }) }) : link)
  console.error('Open this link to play. Every move is saved, and Ctrl+C stops the game.')
  if (invitation && !options.json) {
    console.log(`Guests: ${invitation.link}\nJoin code: ${invitation.code}`)
    console.error(renderUnicodeCompact(invitation.link))
    console.error(lanAdvice(invitation))
  }
  void browse(link, options)
}

export function lanAdvice({ address, adapters, port, code }: Invitation): string {
  if (adapters.length === 0)
    return 'This computer is on no network, so no guest can connect. Join one, and start again.'
  const others = adapters.filter((adapter) => adapter.address !== address)
  return [
    `If a guest cannot connect, check that you share a network, and that no firewall blocks port ${port}.`,
    ...others.map((other) => `On ${other.name}, the link is ${guestLink(other.address, port, code)}`),
  ].join('\n')
}

async function browse(link: string, options: ServeOptions): Promise<void> {
  if (!options.open || !hasDisplay()) return
  await open(link).catch((error: unknown) => console.error(`No browser could be opened: ${messageOf(error)}`))
}
