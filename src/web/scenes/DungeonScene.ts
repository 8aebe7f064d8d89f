import type Phaser from 'phaser';
import type { GameEvent } from '../../core/rules/events.ts';
import { exitsOf } from '../../core/view/options.ts';
import { heroOnTurn } from '../../core/view/view.ts';
import { shownNote } from '../../play/notes.ts';
import { markRoom, pickCell } from '../input/commands.ts';
import { animateInCave } from '../map/caveAnimations.ts';
import { drawCopies } from '../map/copies.ts';
import { drawGuides } from '../map/guides.ts';
import { ART_SCALE, DEPTH, spotOf } from '../map/layout.ts';
import { MapScene } from '../map/MapScene.ts';
import { MarkerPool } from '../map/MarkerPool.ts';
import { playChart } from '../map/playChart.ts';
import { Torch } from '../map/Torch.ts';
import type { OpenGame } from '../play/open-game.ts';
import type { Session } from '../play/session.ts';
import { Effects } from '../stage/effects.ts';
import { battlePictures } from '../stage/Fighters.ts';
import { loadPictures } from '../stage/pictures.ts';
import type { Scenery } from '../state/display.ts';

const PHONE = { side: 600, zoom: 0.8 };
const SMALL_CAVE_ZOOM = 1.4;
/** How far two heroes in one room stand from its middle. */
const ELBOW_ROOM = 16;

export class DungeonScene extends MapScene {
  #tokens: Phaser.GameObjects.Image[] = [];
  #torch!: Torch;
  #copies!: MarkerPool;
  #player = 0;
  /** Kept for each game, so that a battle does not reset it. */
  readonly #zooms = new WeakMap<OpenGame, number>();

  constructor(session: Session) {
    super(session, 'dungeon');
  }

  protected build(): Scenery {
    const game = this.openGame;
    const { match, director } = game;
    const { view } = match;
    const { map, camera, controls } = this.showMap(playChart(match, this.session.preferences.value.notes), {
      onPick: (cell, explained) => this.#pick(game, cell, explained),
      onMark: (cell) => markRoom(game, cell),
    });
    const { width, height } = this.display.viewport.peek();
    const usualZoom = Math.min(width, height) < PHONE.side ? PHONE.zoom : 1;
    const smallCaveZoom = view.wrap ? 0 : Math.min(SMALL_CAVE_ZOOM, camera.zoomToFit(1));
    camera.zoom = this.#zooms.get(game) ?? Math.max(usualZoom, smallCaveZoom);
    const start = spotOf(view, heroOnTurn(view).at);
    camera.focus = camera.framing(start);
    this.events.once('shutdown', () => {
      this.#zooms.set(game, camera.zoom);
    });
    const effects = new Effects(this);
    const guides = new MarkerPool(this, DEPTH.guides);
    this.#torch = new Torch(this);
    this.#copies = new MarkerPool(this, DEPTH.tokens);
    this.#tokens = view.heroes.map(({ kind }) => this.sprite(`token-${kind}`, start.x, start.y));

    const recentre = (): void => {
      camera.subject = this.#tokens[this.#player];
      this.wake();
    };
    let actionsShown = -1;
    this.watch(
      () => [director.settled.value, this.session.preferences.value.notes] as const,
      ([, level]) => {
        // Once the game has moved on to another screen, this one keeps its last picture.
        if (view.battle || view.ending) return;
        effects.finish();
        map.chart = playChart(match, level);
        map.refresh();
        this.#placeTokens(game);
        if (actionsShown !== match.actions.length) recentre();
        actionsShown = match.actions.length;
        if (!this.display.prefersStillness()) this.#torch.breathe();
      },
    );
    this.watch(
      () => [game.aim.value, game.advice.value, director.playing.value, director.settled.value],
      () => (director.playing.peek() ? guides.finish() : drawGuides(guides, game, this.#tokens[view.player])),
    );

    this.watch(
      () => game.advice.value,
      (advice) => {
        const room = advice?.told ? (advice.hint.target ?? undefined) : advice?.hint.clues[0];
        const hero = this.#tokens[view.player];
        if (room !== undefined) camera.bringIntoSight(spotOf(view, room, hero), hero);
      },
    );

    const perform = (event: GameEvent, pace: number): number => {
      // The camera and the torch stay with the player while the computer moves.
      if (!view.heroes[event.player].computer) this.#player = event.player;
      if (event.type === 'moved' || event.type === 'carried' || event.type === 'turn') effects.finish();
      if (event.type === 'met')
        loadPictures(this.textures, battlePictures(heroOnTurn(view), event.foe)).catch(() => {});
      recentre();
      return animateInCave({ view, map, effects, token: this.#tokens[event.player] }, event, pace);
    };
    return { ...controls, recentre, perform };
  }

  override update(time: number, elapsed: number): void {
    super.update(time, elapsed);
    if (!this.shown) return;
    const { camera, map } = this.shown;
    this.#torch.place(this.#tokens[this.#player], camera.focus, !map.isFar);
    if (camera.grid.wrap) drawCopies(this.#copies, this.#tokens, camera);
  }

  /** A finger has no hover, so its first tap on a doubtful room only explains the note. */
  #pick(game: OpenGame, cell: number, explained: boolean): void {
    const { view } = game.match;
    const { at } = heroOnTurn(view);
    const adjacent = exitsOf(view, at).some(({ room }) => room === cell);
    const note = adjacent ? shownNote(game.match, cell, this.session.preferences.value.notes) : null;
    const shownTip = this.display.tip.peek();
    const walking = !game.aim.peek() && !game.marking.peek();
    if (!explained && walking && shownTip && note && note.certain | note.maybe) {
      this.display.tip.value = { ...shownTip, lines: [...shownTip.lines, 'Tap again to go in.'] };
    } else if (explained || !walking || cell !== at) pickCell(game, cell);
  }

  #placeTokens({ match: { view } }: OpenGame): void {
    this.#player = heroOnTurn(view).computer ? 0 : view.player;
    const leader = spotOf(view, view.heroes[this.#player].at, this.#tokens[this.#player]);
    const together = view.heroes.length > 1 && view.heroes.every(({ at }) => at === view.heroes[0].at);
    view.heroes.forEach((hero, index) => {
      const { x, y } = spotOf(view, hero.at, leader);
      this.#tokens[index]
        .setPosition(x + (together ? ELBOW_ROOM * (2 * index - 1) : 0), y)
        .setScale(ART_SCALE)
        .setRotation(0)
        .setDepth(DEPTH.tokens + (index === view.player ? 0.1 : 0))
        .setVisible(!hero.out);
    });
  }
}
