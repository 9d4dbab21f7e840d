/** The text of a file that someone saved: UTF-8 or UTF-16, with or without a mark, or else Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes
  // Our files start with a plain character, so a zero byte shows UTF-16 even without a mark.
  if (first === 0 || (first === 0xfe && second === 0xff)) return new TextDecoder('utf-16be').decode(bytes)
  if (second === 0 || (first === 0xff && second === 0xfe)) return new TextDecoder('utf-16le').decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return new TextDecoder('windows-1252').decode(bytes)
  }
}
