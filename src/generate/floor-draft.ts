import { BIOME_RULES } from '../content/biomes.ts';
import { type Cave, isRoom, NOWHERE } from '../core/cave/grid.ts';
import { roomsInPool } from '../core/cave/scopes.ts';
import { pick, type Random, randomBelow, shuffle } from '../core/random.ts';
import { PIT, planClues, WUMPUS } from '../core/rules/scenario.ts';
import { CLUE_KINDS, type ClueKind } from '../core/view/clues.ts';
import type { FloorBrief, FloorLayout } from './floor-brief.ts';
import { FloorRounds, type Puzzle } from './floor-rounds.ts';
import { addScopes, nearSetsOf, neighboursOf } from './floor-sets.ts';
import { has, type LazySet, meets, type RoomSets, roomAt, setsOf, sizeOf, toggle, WORDS } from './room-sets.ts';

/** The pieces that every floor has a place for. Those of a cast follow them. */
export const START = 0;
export const LAIR = 1;
export const CARVED = [2, 3, 4, 5];
export const FIRST_OF_CAST = 6;

const SILENT = 0;
const VOICE_TRIES = 8;
/** A second gale along one line tells nothing new, so only this share of them is kept. */
const REPEATS = 0.6;

/** A floor in the making: a fixed shape, on which pits, clues and pieces can be moved and moved back. */
export class FloorDraft implements Puzzle {
  readonly roomList: readonly number[];
  readonly safeRooms: number;
  readonly hasChoiceOfClue: boolean;
  readonly rooms: RoomSets;
  readonly neighbours: RoomSets;
  /** For each of `#kinds`, a set for each cell. */
  readonly scopes: RoomSets;
  readonly pits: RoomSets;
  readonly silent: RoomSets;
  /** The room of each piece, or `NOWHERE`. No two share one, and none stands in a pit or a silent room. */
  readonly pieces: Int8Array;
  readonly rounds: FloorRounds;
  readonly #cave: Cave;
  readonly #random: Random;
  readonly #pools: RoomSets;
  /** The first is silence, which counts no rooms. */
  readonly #kinds: readonly (ClueKind | null)[];
  /** For each biome, the indices of its kinds. */
  readonly #voices: readonly (readonly number[])[];
  readonly #wordsOfKind: number;
  readonly #reek: number;
  readonly #hunger: number;
  /** For each cell, an index into `#kinds`. */
  readonly #kindOf: Int8Array;
  /** Holds `pits`, `silent`, `pieces` and `#kindOf`, so that one copy saves them all. */
  readonly #bytes: Int8Array;
  readonly #kept: Int8Array;
  readonly #near: RoomSets;
  readonly #choice: RoomSets = new Int32Array(WORDS);

  constructor(cave: Cave, { biomes, pits, cast }: FloorBrief, castSize: number, random: Random) {
    const cells = cave.cells.length;
    const roomList: number[] = [];
    for (let cell = 0; cell < cells; cell++) if (isRoom(cave, cell)) roomList.push(cell);
    const rules = biomes.map((biome) => BIOME_RULES[biome]);
    const kinds = [null, ...rules.flatMap((rule) => rule.kinds)];
    this.hasChoiceOfClue = kinds.length > 2;
    this.#reek = rules.some((rule) => rule.hasWumpus) ? kinds.push('reek') - 1 : NOWHERE;
    this.#hunger = cast?.hungry ? kinds.push('hunger') - 1 : NOWHERE;
    this.#kinds = kinds;
    this.#voices = rules.map((rule) => rule.kinds.map((kind) => kinds.indexOf(kind)));
    this.#cave = cave;
    this.#random = random;
    this.roomList = roomList;
    this.safeRooms = this.roomList.length - pits;
    this.rooms = setsOf([this.roomList]);
    this.neighbours = neighboursOf(cave);
    this.#wordsOfKind = WORDS * cells;
    this.scopes = new Int32Array(this.#wordsOfKind * kinds.length);
    for (let index = 0; index < kinds.length; index++) {
      const kind = kinds[index];
      if (kind) addScopes(this.scopes, this.#scope(index, 0), kind, cave, this.rooms);
    }
    const poolKeepers = cave.pools ? roomList.filter((room) => this.#keepsPool(room)) : [];
    this.#pools = setsOf(poolKeepers.map((room) => roomsInPool(cave, room)));

    this.#near = nearSetsOf(cave);

    const [setBytes, pieces] = [WORDS * Int32Array.BYTES_PER_ELEMENT, FIRST_OF_CAST + castSize];
    this.#bytes = new Int8Array(2 * setBytes + pieces + cells);
    this.#kept = this.#bytes.slice();
    const { buffer } = this.#bytes;
    this.pits = new Int32Array(buffer, 0, WORDS);
    this.silent = new Int32Array(buffer, setBytes, WORDS);
    this.pieces = new Int8Array(buffer, 2 * setBytes, pieces);
    this.#kindOf = new Int8Array(buffer, 2 * setBytes + pieces);
    this.rounds = new FloorRounds(this);
  }

  get lair(): number {
    return this.pieces[LAIR];
  }

  get silentRooms(): number {
    return sizeOf(this.silent, 0);
  }

  scopeOf(room: number): number {
    return this.#scope(this.#kindOf[room], room);
  }

  reekOf(room: number): number {
    return this.#reek === NOWHERE || this.isSilent(room) ? NOWHERE : this.#scope(this.#reek, room);
  }

  hungerOf(room: number): number {
    return this.#scope(this.#hunger, room);
  }

  isSilent(room: number): boolean {
    return this.#kindOf[room] === SILENT;
  }

  /** Its own clue is above zero. */
  warns(room: number): boolean {
    return meets(this.scopes, this.scopeOf(room), this.pits);
  }

  /** One word of the rooms that hold neither a pit nor a piece. */
  emptyWord(word: number): number {
    const { pieces } = this;
    let empty = this.rooms[word] & ~this.pits[word];
    for (let piece = 0; piece < pieces.length; piece++) if (pieces[piece] >> 5 === word) empty &= ~(1 << pieces[piece]);
    return empty;
  }

  isEmpty(room: number): boolean {
    return (this.emptyWord(room >> 5) & (1 << room)) !== 0;
  }

  /** `NOWHERE` if there is none. */
  anyRoom(wanted: LazySet, near: number = NOWHERE): number {
    const choice = this.#choice;
    for (let word = 0; word < WORDS; word++) {
      choice[word] = wanted(word) & (near === NOWHERE ? -1 : this.#near[WORDS * near + word]);
    }
    const size = sizeOf(choice, 0);
    return size === 0 ? NOWHERE : roomAt(choice, randomBelow(this.#random, size));
  }

  /** After a play that stuck, a safe room that it did not reach. */
  snag(): number {
    return this.rounds.snag(pick(this.#random, this.roomList));
  }

  /** Starts afresh, with no pit or Wumpus that the start would sense, and no cast. */
  scatter(silent: number): void {
    this.pits.fill(0);
    this.pieces.fill(NOWHERE);
    for (const room of this.roomList) this.voice(room);
    const rooms = shuffle(this.#random, [...this.roomList]);
    const start = rooms.pop() as number;
    const senses = (scope: number, room: number): boolean => (this.scopes[scope + (room >> 5)] & (1 << room)) !== 0;
    const far = rooms.filter((room) => !senses(this.scopeOf(start), room));
    this.pieces[START] = start;
    if (this.#reek !== NOWHERE) {
      this.pieces[LAIR] = far.splice(
        far.findIndex((room) => !senses(this.reekOf(start), room)),
        1,
      )[0];
    }
    for (const room of far.splice(0, this.roomList.length - this.safeRooms)) toggle(this.pits, room);
    for (const room of far.splice(0, silent)) this.silence(room);
  }

  /** Gives a room one of its biomes' clues, and where it can, one that counts several rooms. */
  voice(room: number): void {
    const random = this.#random;
    this.silent[room >> 5] &= ~(1 << room);
    for (let tries = 0; this.hasChoiceOfClue && tries < VOICE_TRIES; tries++) {
      this.#kindOf[room] = pick(random, pick(random, this.#voices));
      if (sizeOf(this.scopes, this.scopeOf(room)) > 1 && (!this.#repeatsGale(room) || random() < REPEATS)) return;
    }
    this.#kindOf[room] = this.#voices[0][this.#voices[0].length - 1];
  }

  /** The least share of the speaking rooms that any one of its biomes has. */
  get leastOfBiome(): number {
    const speaking = this.roomList.filter((room) => !has(this.pits, room) && !this.isSilent(room));
    const countOf = (voices: readonly number[]): number =>
      speaking.filter((room) => voices.includes(this.#kindOf[room])).length;
    return Math.min(...this.#voices.map(countOf)) / speaking.length;
  }

  silence(room: number): void {
    this.#kindOf[room] = SILENT;
    this.silent[room >> 5] |= 1 << room;
  }

  /** The rooms trade clues too, which keeps the number of silent ones. */
  movePit(from: number, to: number): void {
    toggle(this.pits, from);
    toggle(this.pits, to);
    if (!this.isSilent(to)) return;
    this.silence(from);
    this.voice(to);
  }

  keep(): void {
    this.#kept.set(this.#bytes);
  }

  takeBack(): void {
    this.#bytes.set(this.#kept);
  }

  /** Shows `rounds` what every floor shows from the start, short of its cast. */
  lay(comparesTotal: boolean): void {
    const { rounds, pieces } = this;
    rounds.reset(comparesTotal);
    for (let pool = 0; pool < this.#pools.length; pool += WORDS) rounds.show(this.#pools, pool);
    for (const piece of CARVED) {
      if (pieces[piece] === NOWHERE) continue;
      rounds.showSafe(pieces[piece]);
      rounds.showCluesOf(pieces[piece]);
    }
  }

  /** `hungry` rooms show a hunger as well, and a `mute` one shows nothing of its own. */
  finish(hungry: readonly number[] = [], mute: number = NOWHERE): Omit<FloorLayout, 'depth' | 'stations'> {
    const cave = this.#cave;
    const hazards = new Uint8Array(cave.cells.length);
    const sets = new Array<readonly ClueKind[]>(cave.cells.length).fill([]);
    for (const room of this.roomList) {
      const kind = this.#kinds[this.#kindOf[room]];
      if (has(this.pits, room)) hazards[room] = PIT;
      else if (kind && room !== mute) sets[room] = this.#reek === NOWHERE ? [kind] : [kind, 'reek'];
      if (this.#keepsPool(room)) sets[room] = [...sets[room], 'pool'];
    }
    if (this.lair !== NOWHERE) hazards[this.lair] = WUMPUS;
    for (const room of hungry) sets[room] = [...sets[room], 'hunger'];
    const carved = CARVED.map((piece) => this.pieces[piece]).filter((room) => room !== NOWHERE);
    return { cave, hazards, clues: planClues(sets), start: this.pieces[START], carved };
  }

  #repeatsGale(room: number): boolean {
    const kind = this.#kinds[this.#kindOf[room]];
    if (kind !== 'row-gale' && kind !== 'column-gale') return false;
    const line = CLUE_KINDS[kind].rooms(this.#cave, room);
    return line.some((other) => this.#kindOf[other] === this.#kindOf[room] && !has(this.pits, other));
  }

  #scope(kind: number, room: number): number {
    return kind * this.#wordsOfKind + WORDS * room;
  }

  #keepsPool(cell: number): boolean {
    const { pools } = this.#cave;
    return pools !== undefined && pools[cell] > 0 && pools.indexOf(pools[cell]) === cell;
  }
}
