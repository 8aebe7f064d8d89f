/** Sets of a floor's rooms, one after another, as a bit for each cell. Three words hold the 81 cells of the largest. */
export type RoomSets = Int32Array;
export const WORDS = 3;
/** A set that is worked out when asked for, a word at a time. */
export type LazySet = (word: number) => number;

export function has(set: RoomSets, room: number): boolean {
  return (set[room >> 5] & (1 << room)) !== 0;
}

export function toggle(set: RoomSets, room: number): void {
  set[room >> 5] ^= 1 << room;
}

export function setsOf(lists: readonly (readonly number[])[]): RoomSets {
  const sets = new Int32Array(WORDS * lists.length);
  for (let index = 0; index < lists.length; index++) addRooms(sets, WORDS * index, lists[index]);
  return sets;
}

export function addRooms(sets: RoomSets, from: number, rooms: readonly number[]): void {
  for (let index = 0; index < rooms.length; index++) sets[from + (rooms[index] >> 5)] |= 1 << rooms[index];
}

/** Whether the set that starts at `from` shares a room with `other`. */
export function meets(sets: RoomSets, from: number, other: RoomSets): boolean {
  return ((sets[from] & other[0]) | (sets[from + 1] & other[1]) | (sets[from + 2] & other[2])) !== 0;
}

export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function sizeOf(sets: RoomSets, from: number): number {
  return bitCount(sets[from]) + bitCount(sets[from + 1]) + bitCount(sets[from + 2]);
}

/** The room that has `place` lower ones before it in a set. */
export function roomAt(set: RoomSets, place: number): number {
  let word = 0;
  let left = place;
  while (left >= bitCount(set[word])) left -= bitCount(set[word++]);
  let rooms = set[word];
  for (; left > 0; left--) rooms &= rooms - 1;
  return 32 * word + 31 - Math.clz32(rooms & -rooms);
}
