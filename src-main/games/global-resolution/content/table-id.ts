import type { NationId } from './nations.ts'

/** A dice table. A nation's quirk table goes by the nation's id. */
export type TableId =
  | NationId
  | 'diplomacy'
  | 'war'
  | 'environment'
  | 'stimulus'
  | 'austerity'
  | 'financial'
  | 'economic'
  | 'fund'
  | 'ignore'
  | 'host'
  | 'coverUp'
  | 'trial'
  | 'suppression'
  | 'crackdown'
  | 'tech'
