import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate } from 'fflate';

/** Deflate grows at most about a thousandfold, so one slice overshoots a limit by 4 MB at most. */
const SLICE = 4096;

/** Past this a save is too long for a link anyway, and packing four times as fast is worth a seventh more bytes. */
const LARGE = 65_536;

/** Deflates bytes and writes them in base64url. */
export function pack(bytes: Uint8Array): string {
  return base64urlnopad.encode(deflateSync(bytes, { level: bytes.length > LARGE ? 1 : 6 }));
}

/** Stops as soon as the bytes pass `limit`. */
export function unpack(text: string, limit: number): Uint8Array | 'damaged' | 'too-large' {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    const packed = base64urlnopad.decode(text);
    for (let start = 0; start < packed.length; start += SLICE) {
      inflate.push(packed.subarray(start, start + SLICE), start + SLICE >= packed.length);
      if (size > limit) return 'too-large';
    }
  } catch {
    return 'damaged';
  }
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
