/** What Unicode does not take apart into a plain letter and a mark. */
const plainForms: Record<string, string> = {
  ...{ ł: 'l', ø: 'o', đ: 'd', ð: 'd', ħ: 'h', ı: 'i', ŧ: 't', ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th', ς: 'σ' },
  ...{ '‘': "'", '’': "'", ʼ: "'", '“': '"', '”': '"', '–': '-', '—': '-' },
}

/** SQLite folds the case of ASCII alone, so what can be searched is stored folded. */
export function fold(text: string): string {
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
  return bare.replace(/\P{ASCII}/gu, (sign) => plainForms[sign] ?? sign)
}

/** A search finds what holds all of these, in any order. */
export function wordsOf(search: string): string[] {
  return fold(search).match(/\S+/g) ?? []
}
