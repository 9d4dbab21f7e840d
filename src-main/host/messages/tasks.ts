/** Long work that the host is doing, as the owner's pages show it. */
export interface TaskCard {
  id: number
  /** Such as "Importing". */
  title: string
  /** A whole number from 0 to 100, which never falls. */
  percent: number
}
