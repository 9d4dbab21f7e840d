import { inElectron } from './in-electron.ts'

export default function electron() {
  return inElectron('electron-measures.ts')
}
