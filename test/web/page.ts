import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { buildScenario } from '../../src/modes/build.ts';
import { pressInGame } from '../../src/web/input/game-keys.ts';
import { importFile } from '../../src/web/play/backups.ts';
import { startGame } from '../../src/web/play/launch.ts';
import { Session, type Soundscape } from '../../src/web/play/session.ts';
import { Database, randomName } from '../../src/web/storage/database.ts';

const ANIMATIONS = {
  moved: 140,
  met: 480,
  dealt: 480,
  'foe-acted': 480,
  drank: 560,
  defeated: 600,
  turn: 200,
  ended: 700,
};

/** Every gap at which a player might press again, in milliseconds. */
export const GAPS = Array.from({ length: 18 }, (_, index) => 50 * (index + 1));

class FakeClock {
  time = 0;
  timers = new Set<{ at: number; run(): void }>();
  constructor(readonly epoch: number) {}
  now = () => this.time;
  date = () => this.epoch + this.time;
  after = (delay, run) => {
    const timer = { at: this.time + delay, run };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  };
  wait(duration: number) {
    const end = this.time + duration;
    for (;;) {
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.timers.delete(next);
      this.time = next.at;
      next.run();
    }
    this.time = end;
  }
}

/** The page's logic with no browser: a clock that the test winds, and stores in memory. */
export class Page {
  readonly clock: FakeClock;
  readonly session: Session;
  persistRequests = 0;
  readonly cues: string[] = [];
  declare soundscape: Soundscape;

  constructor({
    stores = randomName(),
    still = false,
    touched = false,
    date = '2027-03-05T12:00Z',
    texts = new Map(),
  } = {}) {
    this.clock = new FakeClock(Date.parse(date));
    this.session = new Session({
      clock: this.clock,
      database: new Database(stores),
      texts: { getItem: (key) => texts.get(key) ?? null, setItem: (key, text) => texts.set(key, text) },
      builder: { build: async (settings) => buildScenario(settings), cancel() {} },
      persist: async () => ++this.persistRequests > 0,
      persisted: async () => false,
      prefersStillness: () => still,
      isTouched: () => touched,
      speaker: {
        play: (cue) => this.cues.push(cue),
        set: (soundscape) => Object.assign(this, { soundscape }),
      },
    });
    this.session.display.scenery.value = { perform: ({ type }, pace) => (ANIMATIONS[type] ?? 0) * pace };
  }

  get game() {
    return this.session.game.value;
  }

  get match() {
    return this.game.match;
  }

  get question() {
    return this.session.dialog.value?.text;
  }

  get lastLine() {
    return this.game.director.log.value.at(-1).text;
  }

  async start(given) {
    await startGame(this.session, { seed: 'test', ...given });
    return this.rest();
  }

  async open(file: string | Uint8Array) {
    await importFile(this.session, new Blob([typeof file === 'string' ? readFileSync(file) : file]));
    return this.rest();
  }

  rest() {
    this.clock.wait(10_000);
    return this;
  }

  /** Presses keys by their place, `gap` milliseconds apart. A dialog takes them while it is open. */
  press(codes: string[], gap = 10_000) {
    for (const code of codes) {
      this.session.attention.press(code);
      if (!this.session.dialog.value) pressInGame(this.game, { code, key: code });
      this.clock.wait(gap);
    }
    return this;
  }

  /** Presses one spot of the screen, where `control` does whatever is there at the time. */
  tap(times: number, gap: number, finger: boolean, control: () => void) {
    for (let taps = 0; taps < times; taps++) {
      this.session.attention.press({ x: 200 + taps, y: 600, finger });
      control();
      this.clock.wait(gap);
    }
    return this;
  }

  agree() {
    const { onYes } = this.session.dialog.value;
    this.session.closeDialog();
    onYes();
    return this.rest();
  }

  /** Waits for the writes that are under way, and for those that they lead to, then reads the stores. */
  async stored() {
    for (let rounds = 0; rounds < 6; rounds++) {
      await Promise.all([this.session.games.refresh(), this.session.results.refresh()]);
    }
    return this;
  }
}
