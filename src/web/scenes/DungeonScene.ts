import { computed } from '@preact/signals';
import { isRoom } from '../../core/cave/grid.ts';
import type { GameEvent } from '../../core/rules/events.ts';
import { cluesAt, warns } from '../../core/view/clues.ts';
import { foeAt, heroOnTurn } from '../../core/view/view.ts';
import { shownNote } from '../../play/notes.ts';
import { markRoom, pickCell } from '../input/commands.ts';
import { animateInCave } from '../map/caveAnimations.ts';
import { drawGuides, guidePointers } from '../map/guides.ts';
import { CELL, DEPTH, LARGEST_FITTED_SIDE, spotOf } from '../map/layout.ts';
import type { MapCamera } from '../map/MapCamera.ts';
import { MapScene } from '../map/MapScene.ts';
import { MarkerPool } from '../map/MarkerPool.ts';
import { playChart } from '../map/playChart.ts';
import { Tokens } from '../map/Tokens.ts';
import { Torch } from '../map/Torch.ts';
import type { OpenGame } from '../play/open-game.ts';
import type { Session } from '../play/session.ts';
import { Effects } from '../stage/effects.ts';
import { battlePictures } from '../stage/Fighters.ts';
import { loadPictures } from '../stage/pictures.ts';
import type { Scenery } from '../state/display.ts';

/** The least side of a cell, in CSS pixels, at which a cave opens whole: legible on a desktop, and a finger's on a phone. */
const DESKTOP = { leastCell: 26, zoom: 1 };
const PHONE = { side: 600, leastCell: 42, zoom: 0.62 };
const EDGE_COLOUR = 0x6e5632;

export class DungeonScene extends MapScene {
  #tokens!: Tokens;
  #torch!: Torch;
  /** Kept for each game, so that a battle does not reset it. */
  readonly #zooms = new WeakMap<OpenGame, MapCamera['zoom']>();

  constructor(session: Session) {
    super(session, 'dungeon');
  }

  protected biome(): string | undefined {
    return this.openGame.match.view.floor?.biome;
  }

  override subject(): unknown {
    return this.session.game.value?.director.settled.value.match.view.floor;
  }

  protected build(): Scenery {
    const game = this.openGame;
    const { floor } = game.match.view;
    if (!floor || !game.floor) return this.#playCave(game);
    return this.floors?.playFloor(this, game, floor, game.floor) ?? {};
  }

  #playCave(game: OpenGame): Scenery {
    const { match, director } = game;
    const { view } = match;
    const { preferences } = this.session;
    const { map, camera, controls } = this.showMap(playChart(match, preferences.value.notes), {
      onPick: (cell, explained) => this.#pick(game, cell, explained),
      onMark: (cell) => markRoom(game, cell),
    });
    const effects = new Effects(this);
    const tokens = new Tokens(this, view);
    this.#tokens = tokens;
    this.#torch = new Torch(this);
    tokens.place(null);
    camera.zoom = this.#zooms.get(game) ?? this.#openingZoom(camera);
    camera.focus = camera.framing(tokens.leader);
    this.events.once('shutdown', () => this.#zooms.set(game, camera.zoom));
    if (!view.wrap && Math.max(view.rows, view.cols) <= 2 * LARGEST_FITTED_SIDE) {
      const edge = this.add.rectangle(0, 0, view.cols * CELL, view.rows * CELL).setOrigin(0);
      edge.setStrokeStyle(3, EDGE_COLOUR, 0.55).setDepth(DEPTH.torch);
    }

    const recentre = (): void => camera.follow(tokens.leader);
    let actionsShown = -1;
    this.watch(
      () => [director.settled.value, preferences.value.notes] as const,
      ([, level]) => {
        // Once the game has moved on to another screen, this one keeps its last picture.
        if (view.battle || view.ending) return;
        effects.finish();
        map.chart = playChart(match, level);
        map.refresh();
        tokens.place(effects);
        if (actionsShown !== match.actions.length) recentre();
        actionsShown = match.actions.length;
        if (!this.display.prefersStillness()) this.#torch.breathe();
      },
    );
    this.#showGuides(game, camera);

    const perform = (event: GameEvent, pace: number): number => {
      const token = tokens.turnTo(event.player);
      if (event.type === 'moved' || event.type === 'carried' || event.type === 'turn') effects.finish();
      if (event.type === 'met')
        loadPictures(this.textures, battlePictures(heroOnTurn(view), event.foe)).catch(() => {});
      recentre();
      return animateInCave({ view, map, effects, token }, event, pace);
    };
    const fit = (): void => {
      if (camera.zoom === 'fit') camera.zoom = this.#device().zoom;
      else camera.zoom = 'fit';
      recentre();
    };
    return { ...controls, recentre, fit, perform };
  }

  override update(time: number, elapsed: number): void {
    super.update(time, elapsed);
    if (!this.shown) return;
    const { camera, map } = this.shown;
    this.#torch.place(this.#tokens.leader, camera.focus, !map.isFar);
    if (camera.grid.wrap) this.#tokens.drawCopies(camera);
  }

  #device(): typeof DESKTOP {
    const { width, height } = this.display.viewport.peek();
    return Math.min(width, height) < PHONE.side ? PHONE : DESKTOP;
  }

  #openingZoom(camera: MapCamera): MapCamera['zoom'] {
    const { leastCell, zoom } = this.#device();
    const cell = camera.zoomToFit() * CELL * this.display.viewport.peek().scale;
    return cell >= leastCell && Math.max(camera.grid.rows, camera.grid.cols) <= LARGEST_FITTED_SIDE ? 'fit' : zoom;
  }

  /** Draws whatever points at rooms, and keeps what a hint or the lesson speaks of in sight. */
  #showGuides(game: OpenGame, camera: MapCamera): void {
    const { director, match } = game;
    const pools = { floor: new MarkerPool(this, DEPTH.tints), top: new MarkerPool(this, DEPTH.guides) };
    const spoken = computed(() => guidePointers(game));
    const pointedAt = computed(() => this.display.tip.value?.cell ?? game.inspected.value);
    this.watch(
      () => [spoken.value, pointedAt.value, game.aim.value, director.playing.value, director.settled.value] as const,
      ([markers, pointed, , playing]) => {
        if (!playing && !match.view.battle) drawGuides(pools, game, markers, pointed, this.#tokens.leader);
        for (const pool of Object.values(pools)) pool.finish();
      },
    );
    let isFraming = false;
    this.watch(
      () => [spoken.value, game.inspected.value, game.aim.value, this.display.freeArea.value] as const,
      ([markers, inspected, aim]) => {
        const hero = this.#tokens.leader;
        const rooms = inspected === null ? [...markers.keys()] : [inspected];
        if (aim) rooms.push(heroOnTurn(match.view).at);
        if (rooms.length > 0)
          camera.frame(
            rooms.map((room) => spotOf(match.view, room, hero)),
            hero,
          );
        else if (isFraming) camera.follow(hero);
        isFraming = rooms.length > 0;
      },
    );
  }

  /** A finger has no hover, so its first tap on a doubtful room, a clue or a foe only explains it. */
  #pick(game: OpenGame, cell: number, explained: boolean): void {
    const { match, session } = game;
    const { view } = match;
    const tip = this.display.tip.peek();
    const walking = !game.aim.peek() && !game.marking.peek();
    if (explained || !walking || !tip) {
      pickCell(game, cell);
      return;
    }
    if (cell === heroOnTurn(view).at) return;
    const note = isRoom(view, cell) && shownNote(match, cell, session.preferences.value.notes);
    const tells = (note && note.certain | note.maybe) || foeAt(view, cell) || cluesAt(view, cell).some(warns);
    if (tells) this.display.tip.value = { ...tip, lines: [...tip.lines, 'Tap again to go there.'] };
    else pickCell(game, cell);
  }
}
