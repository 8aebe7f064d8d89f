import { expect, test } from 'vitest';
import { randomStream } from '../../src/core/random.ts';
import { scatter } from '../../src/generate/carved-cave.ts';

test('a huge cave gets exactly its count, in rooms that fit, as thickly at its ends as in its middle', () => {
  const rooms = Int32Array.from({ length: 200_000 }, (_, room) => room);
  const filled = new Uint8Array(rooms.length);
  const fits = (room: number): boolean => room % 5 > 0 && !filled[room];
  scatter({ rooms, random: randomStream('huge', 'contents') }, 30_000, [fits], (room) => filled[room]++);

  const chosen = rooms.filter((room) => filled[room] === 1);
  expect(chosen).toHaveLength(30_000);
  expect(chosen.filter((room) => room % 5 === 0)).toHaveLength(0);
  for (const first of [0, 99_000, 198_000]) {
    const near = chosen.filter((room) => room >= first && room < first + 2000).length;
    expect(Math.abs(near - 300)).toBeLessThan(60);
  }
});
