import { Mistake } from '../engine/mistake.ts'
import type { Host } from '../host/host.ts'
import type { Adapter, FoundTable, Listener, Network } from './network.ts'
import type { Service } from './service.ts'
import { tableLink } from './table-address.ts'

/** How guests reach the open table. */
export interface WayIn {
  /** It holds the code. */
  link: string
  code: string
  address: string
  port: number
}

/** Only the owner is told. */
export interface Invitation extends WayIn {
  adapters: Adapter[]
  /** For a television's browser. It holds a code of its own. */
  screenLink: string
}

export function guestLink(address: string, port: number, code: string): string {
  return `http://${address}:${port}/?code=${code}`
}

/** Keeps a listener on the LAN for just as long as the host's table is open. */
export class Lan {
  readonly #host: Host
  readonly #network: Network
  readonly #service: () => Service
  #listener: Listener | null = null
  #address: string | null = null
  /** Opening and closing take turns, so that a double click cannot leave a listener behind. */
  #queue: Promise<unknown> = Promise.resolve()

  constructor(host: Host, network: Network, service: () => Service) {
    this.#host = host
    this.#network = network
    this.#service = service
    host.lobby.listen(() => this.#listener?.announce(host.lobby.gameOrCampaign?.name ?? 'Worldstage'))
  }

  get invitation(): Invitation | null {
    const { code, screenCode } = this.#host.lobby
    if (!this.#listener || !code || !screenCode) return null
    const { port } = this.#listener
    const adapters = this.#network.adapters()
    const chosen = adapters.find(({ address }) => address === this.#address) ?? adapters[0]
    const address = chosen?.address ?? '127.0.0.1'
    const screenLink = `http://${address}:${port}/?tv=${screenCode}`
    return { link: guestLink(address, port, code), code, address, port, adapters, screenLink }
  }

  get wayIn(): WayIn | undefined {
    if (!this.invitation) return undefined
    const { link, code, address, port } = this.invitation
    return { link, code, address, port }
  }

  async showScreen(): Promise<void> {
    const { invitation } = this
    if (!invitation) throw new Mistake('The table is not open to the LAN.')
    if (this.#network.showScreen) this.#network.showScreen()
    else await this.#network.browse(invitation.screenLink)
  }

  open(id: string | null): Promise<void> {
    const { lobby, guests } = this.#host
    return this.#inTurn(async () => {
      const listener = (this.#listener ??= await this.#network.listen(this.#service(), guests.port()))
      try {
        guests.putPort(listener.port)
        lobby.open(id)
      } finally {
        if (!lobby.code) await this.#hangUp()
      }
    })
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#hangUp()
      this.#host.lobby.close()
    })
  }

  /** Stops listening, and leaves the table to be taken up again. */
  stop(): Promise<void> {
    return this.#inTurn(() => this.#hangUp())
  }

  chooseAddress(address: string): void {
    if (!this.invitation?.adapters.some((adapter) => adapter.address === address)) {
      throw new Mistake('This computer has no such address.')
    }
    this.#address = address
    this.#host.lobby.refresh()
  }

  async find(): Promise<FoundTable[]> {
    const own = this.invitation
    const ownLinks = own?.adapters.map(({ address }) => tableLink(`${address}:${own.port}`))
    return (await this.#network.find()).filter(({ link }) => !ownLinks?.includes(link))
  }

  async visit(address: string): Promise<string> {
    const link = tableLink(address)
    await this.#network.browse(link)
    return link
  }

  async #hangUp(): Promise<void> {
    const listener = this.#listener
    this.#listener = null
    await listener?.close()
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => undefined)
    return done
  }
}
