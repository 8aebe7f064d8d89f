import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { NOWHERE } from '../../core/cave/grid.ts';
import type { Scenario } from '../../core/rules/scenario.ts';
import type { Settings } from '../../settings/settings.ts';
import { BY_FINGER, BY_MOUSE, type Gestures } from '../../text/gestures.ts';
import type { Cue } from '../sound/cues.ts';
import { Attention, type Picture } from '../state/attention.ts';
import type { Clock } from '../state/clock.ts';
import { Display, type Screen } from '../state/display.ts';
import { Keys } from '../state/keys.ts';
import type { Dialog, Notice, Question } from '../state/overlays.ts';
import { Preferences, type TextStore } from '../state/preferences.ts';
import { SettingsForm } from '../state/settings-form.ts';
import { Codex } from '../storage/codex.ts';
import type { Database } from '../storage/database.ts';
import { SavedGames } from '../storage/games.ts';
import { Results } from '../storage/results.ts';
import type { OpenGame } from './open-game.ts';

export interface Builder {
  /** Gives null if the build is cancelled. */
  build(settings: Settings, onProgress: (share: number) => void): Promise<Scenario | null>;
  cancel(): void;
}

/** What may be heard now. */
export interface Soundscape {
  readonly hasCues: boolean;
  readonly ambience: { readonly biome: string; readonly volume: number } | null;
}

/** A volume of 1 is as loud as the sound was made. */
export interface Speaker {
  play(cue: Cue, volume: number): void;
  set(soundscape: Soundscape): void;
}

/** All that the page's logic needs of a browser. */
export interface Platform {
  readonly clock: Clock;
  readonly database: Database;
  readonly texts: TextStore;
  readonly builder: Builder;
  readonly speaker: Speaker;
  /** Asks the browser never to clear the stores by itself, and gives whether it agrees. */
  persist(): Promise<boolean>;
  persisted(): Promise<boolean>;
  prefersStillness(): boolean;
  /** A finger is the main way to point. */
  isTouched(): boolean;
}

/** The volume at which a cue is as loud as it was made. */
const USUAL_VOLUME = 60;

/** The whole state of the page, and where in the game the player is. */
export class Session {
  readonly platform: Platform;
  readonly preferences: Preferences;
  readonly keys: Keys;
  readonly form: SettingsForm;
  readonly games: SavedGames;
  readonly results: Results;
  readonly codex: Codex;
  readonly display: Display;
  readonly attention: Attention;

  readonly dialog = signal<Dialog | null>(null);
  readonly notice = signal<Notice | null>(null);
  /** The share done of a long build, or null. */
  readonly buildProgress = signal<number | null>(null);
  /** The query and fragment of the link that led here, which the address bar keeps. */
  readonly link = signal('');
  /** Rises when the player asks to hear the room again. */
  readonly repeats = signal(0);
  /** The game to which Settings goes back. */
  readonly gameBehind = signal<OpenGame | null>(null);
  /** Null until the address has been opened. */
  readonly #place = signal<OpenGame | 'menu' | 'settings' | null>(null);
  #errands = 0;
  #askedToPersist = false;

  readonly game = computed(() => (typeof this.#place.value === 'string' ? null : this.#place.value));
  /** Chooses both the Phaser scene and the panel over it. */
  readonly screen = computed((): Screen | null => {
    const place = this.#place.value;
    return typeof place === 'string' ? place : (place?.director.settled.value.screen ?? null);
  });
  /** How many steps back lead to the bare menu. */
  readonly steps = computed(() => {
    const layers = [this.#place.value !== 'menu', this.gameBehind.value, this.#overlay];
    return layers.filter(Boolean).length;
  });

  constructor(platform: Platform) {
    this.platform = platform;
    this.preferences = new Preferences(platform.texts);
    this.keys = new Keys(this.preferences);
    this.form = new SettingsForm(this.preferences);
    this.games = new SavedGames(platform.database);
    this.results = new Results(platform.database);
    this.codex = new Codex(platform.texts);
    this.display = new Display(platform.prefersStillness);
    this.attention = new Attention(platform.clock);
    effect(() => {
      const picture = this.#picture();
      untracked(() => this.attention.show(picture));
    });
    effect(() => platform.speaker.set(this.#soundscape()));
  }

  get gestures(): Gestures {
    return this.platform.isTouched() ? BY_FINGER : BY_MOUSE;
  }

  /** For work that takes time. Gives a function that says whether the player still waits for it, or has moved on. */
  beginErrand(): () => boolean {
    const errand = ++this.#errands;
    return () => errand === this.#errands;
  }

  showGame(game: OpenGame, link = ''): void {
    this.#goTo(game, link);
  }

  showMenu(): void {
    this.#goTo('menu');
    // Another tab may have played meanwhile.
    this.games.refresh();
    this.results.refresh();
  }

  /** Fill in the form first. */
  showSettings(link = ''): void {
    const game = this.game.value;
    batch(() => {
      this.#goTo('settings', link);
      this.gameBehind.value = game?.match.view.ending ? null : game;
    });
  }

  /** Leaves the innermost of a dialog, Settings and a game. */
  stepBack(): void {
    if (this.buildProgress.value !== null) this.cancelBuild();
    else if (this.dialog.value) this.closeDialog();
    else if (this.gameBehind.value) this.showGame(this.gameBehind.value);
    else this.showMenu();
  }

  cancelBuild(): void {
    this.buildProgress.value = null;
    this.platform.builder.cancel();
  }

  openDialog(dialog: Dialog): void {
    this.dialog.value = dialog;
  }

  closeDialog(): void {
    this.dialog.value = null;
  }

  ask(question: Omit<Question, 'kind'>): void {
    this.openDialog({ kind: 'question', ...question });
  }

  playCue(cue: Cue): void {
    const { muted, volume } = untracked(() => this.preferences.value);
    if (!muted && volume > 0) this.platform.speaker.play(cue, volume / USUAL_VOLUME);
  }

  /** Some browsers put the question to the player, so it waits until there is a game to lose. */
  askToPersist(): void {
    if (!this.#askedToPersist) this.platform.persist().catch(() => {});
    this.#askedToPersist = true;
  }

  get #overlay(): string | undefined {
    return this.buildProgress.value === null ? this.dialog.value?.kind : 'building';
  }

  #goTo(place: OpenGame | 'menu' | 'settings', link = ''): void {
    this.beginErrand();
    this.game.value?.interrupt();
    batch(() => {
      this.cancelBuild();
      this.closeDialog();
      if (this.#place.value && !this.notice.value?.lasting) this.notice.value = null;
      this.gameBehind.value = null;
      this.link.value = link;
      this.#place.value = place;
    });
  }

  #soundscape(): Soundscape {
    const { muted, volume, ambience } = this.preferences.value;
    const view = this.game.value?.director.settled.value.match.view;
    const biome = !muted && ambience > 0 && !view?.ending && view?.floor?.biome;
    return { hasCues: !muted && volume > 0, ambience: biome ? { biome, volume: ambience / USUAL_VOLUME } : null };
  }

  #picture(): Picture {
    const ofGame = this.game.value?.picture() ?? { scene: '', controls: '', news: '', room: NOWHERE, rounds: {} };
    return { ...ofGame, place: this.#place.value, controls: `${this.#overlay} ${ofGame.controls}` };
  }
}
