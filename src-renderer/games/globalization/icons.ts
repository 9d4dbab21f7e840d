import {
  Banknote,
  BadgeDollarSign,
  Briefcase,
  Building2,
  Cpu,
  Dice5,
  DoorOpen,
  Factory,
  FileBadge,
  Flame,
  Gavel,
  Gem,
  Globe,
  HandCoins,
  Handshake,
  KeyRound,
  Landmark,
  Layers,
  LifeBuoy,
  LockKeyhole,
  Map as MapIcon,
  Megaphone,
  Pickaxe,
  Puzzle,
  RadioTower,
  Receipt,
  Scale,
  TrendingUp,
  Trophy,
  Vault,
  Wrench,
  Zap,
  BookCopy,
} from '@lucide/vue'
import type { GameIcon } from '../skin.ts'

/** Each is dark enough to carry a white glyph. */
const company = '#4a5ca8'
const action = '#3f74c6'
const perceivedValue = '#2a8568'
const business = '#a87a16'

export const icons: Record<string, GameIcon> = {
  game: { glyph: Globe, colour: '#2a8085' },

  energy: { glyph: Zap, colour: company },
  finance: { glyph: Landmark, colour: company },
  manufacturing: { glyph: Wrench, colour: company },
  technology: { glyph: Cpu, colour: company },
  resources: { glyph: Pickaxe, colour: company },
  media: { glyph: RadioTower, colour: company },
  companies: { glyph: BookCopy, colour: company },

  capital: { glyph: Banknote },
  lawyer: { glyph: Scale, colour: action },
  disaster: { glyph: Flame, colour: action },
  broker: { glyph: Briefcase, colour: action },
  clear: { glyph: LifeBuoy, colour: action },
  private: { glyph: KeyRound, colour: action },

  patent: { glyph: FileBadge, colour: perceivedValue },
  'ad-campaign': { glyph: Megaphone, colour: perceivedValue },
  'trade-secret': { glyph: LockKeyhole, colour: perceivedValue },
  synergy: { glyph: Gem, colour: perceivedValue },
  'price-gouging': { glyph: BadgeDollarSign, colour: perceivedValue },
  combination: { glyph: Puzzle, colour: perceivedValue },

  deck: { glyph: Layers },
  bank: { glyph: Vault },
  region: { glyph: MapIcon },
  expenses: { glyph: Receipt, colour: business },
  transactions: { glyph: Handshake, colour: business },
  auction: { glyph: Gavel, colour: business },
  interest: { glyph: Dice5, colour: business },
  office: { glyph: Building2, colour: business },
  factory: { glyph: Factory, colour: business },
  public: { glyph: TrendingUp, colour: business },
  debt: { glyph: HandCoins, colour: business },
  knock: { glyph: DoorOpen, colour: business },
  winner: { glyph: Trophy, colour: business },
}
