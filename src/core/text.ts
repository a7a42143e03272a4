/** The encoding of a text file, by its byte-order mark or by the zero bytes of UTF-16. */
function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

export const LINE_END = /\r\n|\r|\n/;

export interface Line {
  /** From 1. */
  number: number;
  /** Trimmed. Undefined for a line over the limit, which is never held whole. */
  text: string | undefined;
}

/** The lines of a text that are not blank, in any encoding and with any line ends. */
export async function* readLines(
  chunks: AsyncIterable<Uint8Array>,
  longest: number,
): AsyncGenerator<Line> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let pending: string | undefined = '';
  let number = 0;
  let afterReturn = false;

  const extend = (part: string) => {
    pending =
      pending === undefined || pending.length + part.length > longest ? undefined : pending + part;
  };
  const endLine = (): Line[] => {
    // Trimming also drops the byte-order marks that joining files leaves in the middle.
    const text = pending?.trim();
    pending = '';
    number++;
    return text === '' ? [] : [{ number, text }];
  };

  for await (const chunk of withWholeMark(chunks)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    // A CRLF can be split between two chunks.
    const [first, ...rest] = text.slice(afterReturn && text[0] === '\n' ? 1 : 0).split(LINE_END);
    afterReturn = text === '' ? afterReturn : text.endsWith('\r');
    extend(first);
    for (const part of rest) {
      yield* endLine();
      extend(part);
    }
  }
  extend(decoder?.decode() ?? '');
  yield* endLine();
}

/** The same bytes, with at least the two that tell the encoding in the first chunk. */
async function* withWholeMark(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let start: Uint8Array | undefined = new Uint8Array();
  for await (const chunk of chunks) {
    const bytes: Uint8Array = start?.length ? Uint8Array.from([...start, ...chunk]) : chunk;
    start = start && bytes.length < 2 ? bytes : undefined;
    if (!start) yield bytes;
  }
  if (start) yield start;
}

/** How much of a file is looked at for signs of a text format. */
const START_BYTES = 16_384;

/** Every binary format that is read has a control character this early. */
const SIGN_BYTES = 16;

/** Output that was saved from a terminal may hold its codes for colours. */
export const withoutColours = (text: string) => text.replace(/\p{Cc}\[[\d;]*m/gu, '');

/** Comes along when a text is copied from a chat or a forum. */
export const isCodeFence = (line: string) => line.startsWith('```');
export const withoutCodeFences = (text: string) => text.replace(/^```.*/gm, '');

/** How a text file begins. Undefined for a binary one, whose bytes may spell anything by chance. */
export function textAtStart(bytes: Uint8Array): string | undefined {
  // A colour's code is a control character before a bracket, which may lie just out of sight.
  const isBinary = /(?![\s\S]\[)[^\s -\uffff](?!$)/.test(decodeText(bytes.subarray(0, SIGN_BYTES)));
  return isBinary ? undefined : decodeText(bytes.subarray(0, START_BYTES)).trim();
}
