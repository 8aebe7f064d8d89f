/** Each is well above what the largest game needs: 1,200 parts, a mark on every cell, and 12 MB of layers and actions. */
const MOST = { parts: 100_000, values: 1_200_000, textBytes: 16 * 1024 * 1024 };

const [LIST, OBJECT, COMMA, QUOTE, BACKSLASH] = new TextEncoder().encode('[{,"\\');

/** Whether JSON holds more than any game does. Parsed, a few megabytes of it could take seconds and gigabytes. */
export function isTooBulky(json: Uint8Array, most = MOST): boolean {
  let parts = 0;
  let values = 0;
  let textBytes = 0;
  for (let index = 0; index < json.length; index++) {
    const byte = json[index];
    if (byte === COMMA) values++;
    else if (byte === LIST || byte === OBJECT) parts++;
    else if (byte === QUOTE) {
      const start = index++;
      while (index < json.length && json[index] !== QUOTE) index += json[index] === BACKSLASH ? 2 : 1;
      textBytes += index - start;
      parts++;
    } else continue;
    if (parts > most.parts || values > most.values || textBytes > most.textBytes) return true;
  }
  return false;
}
