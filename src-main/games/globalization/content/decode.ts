/** The text of a file that someone saved: UTF-8 or UTF-16, with or without a mark, or else Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes
  if (first === 0xfe && second === 0xff) return new TextDecoder('utf-16be').decode(bytes)
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le').decode(bytes)
  if (hasZerosAt(0, bytes)) return new TextDecoder('utf-16be').decode(bytes)
  if (hasZerosAt(1, bytes)) return new TextDecoder('utf-16le').decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder('windows-1252').decode(bytes)
  }
}

/** Our files are mostly plain characters, so in UTF-16 one byte of most pairs is zero, and that shows its order. */
function hasZerosAt(half: 0 | 1, bytes: Uint8Array): boolean {
  const zeros = bytes.filter((byte, place) => byte === 0 && place % 2 === half)
  return zeros.length > bytes.length / 4
}
