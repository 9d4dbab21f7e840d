import { inElectron } from './in-electron.ts'

export default function windowClick() {
  return inElectron('window-click-measures.ts')
}
