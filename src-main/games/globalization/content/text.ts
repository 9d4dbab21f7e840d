import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

/** UTF-8 with a mark is found as plain UTF-8, and the mark is dropped in decoding. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252']

/** The text of a file that someone saved. All of it is weighed, as its one accented letter may come last. */
export function textOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 })
  // The byte order is left to iconv: jschardet takes UTF-16 that is mostly figures for Chinese in the other order.
  // A file that is not text has no encoding, and its reader says what is wrong with it.
  return iconv.decode(bytes, encoding?.replace(/-[bl]e$/, '') ?? 'utf-8')
}
