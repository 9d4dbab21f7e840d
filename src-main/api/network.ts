import type { Service } from './service.ts'

export interface Adapter {
  address: string
  /** The system's name for it, such as "Wi-Fi" or "en0". */
  name: string
}

export interface FoundTable {
  name: string
  link: string
}

export interface Listener {
  port: number
  /** Lets other Worldstage apps find the table by this name. */
  announce(name: string): void
  close(): Promise<void>
}

/** The way out to the LAN. Nothing here is called until the owner asks. */
export interface Network {
  /** The likeliest first. */
  adapters(): Adapter[]
  /** Serves guests on the port if it is free, and on another if not. */
  listen(service: Service, lastPort: number | undefined): Promise<Listener>
  find(): Promise<FoundTable[]>
  /** Opens a link in the system's browser, where it is far from the preload bridge. */
  browse(link: string): Promise<void>
  /** Opens the big screen in a window of the app's own, where it has windows. */
  showScreen?: (() => void) | undefined
}

export const usualLanPort = 47_111
