import { base64urlnopad } from '@scure/base';
import { Deflate, deflateSync, Inflate } from 'fflate';
import { atOnce, type Steps } from './steps.ts';

/** Past this a save is too long for a link anyway, and packing four times as fast is worth a seventh more bytes. */
export const LARGE = 65_536;

/** Base64 writes three bytes as four letters, so such slices can be written and read alone. */
const TEXT_SLICE = { bytes: 3072, letters: 4096 };

/** Deflates bytes and writes them in base64url. */
export function pack(bytes: Uint8Array): string {
  return atOnce(packing(bytes));
}

export function* packing(bytes: Uint8Array): Steps<string> {
  if (bytes.length <= LARGE) return base64urlnopad.encode(deflateSync(bytes, { level: 6 }));
  const parts: Uint8Array[] = [];
  const deflate = new Deflate({ level: 1 }, (part) => parts.push(part));
  for (let start = 0; start < bytes.length; start += LARGE) {
    yield;
    deflate.push(bytes.subarray(start, start + LARGE), start + LARGE >= bytes.length);
  }
  const packed = joined(parts);
  let text = '';
  for (let start = 0; start < packed.length; start += TEXT_SLICE.bytes) {
    yield;
    text += base64urlnopad.encode(packed.subarray(start, start + TEXT_SLICE.bytes));
  }
  return text;
}

type Unpacked = Uint8Array | 'damaged' | 'too-large';

export function unpack(text: string, limit: number): Unpacked {
  return atOnce(unpacking(text, limit));
}

/** Stops as soon as the bytes pass `limit`. Deflate grows at most about a thousandfold, so that is by 3 MB at most. */
export function* unpacking(text: string, limit: number): Steps<Unpacked> {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    for (let start = 0; start < text.length; start += TEXT_SLICE.letters) {
      const end = start + TEXT_SLICE.letters;
      inflate.push(base64urlnopad.decode(text.slice(start, end)), end >= text.length);
      if (size > limit) return 'too-large';
      yield;
    }
  } catch {
    return 'damaged';
  }
  return joined(parts);
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
