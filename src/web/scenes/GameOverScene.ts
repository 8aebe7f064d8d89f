import type { Reveal } from '../../core/game.ts';
import type { Foe } from '../../core/rules/scenario.ts';
import { type Ending, heroOnTurn, type Outcome, type View } from '../../core/view/view.ts';
import type { Match } from '../../play/match.ts';
import { spotOf } from '../map/layout.ts';
import { MapScene } from '../map/MapScene.ts';
import { pointInHindsight } from '../map/proofMarkers.ts';
import { revealChart } from '../map/revealChart.ts';
import type { OpenGame } from '../play/open-game.ts';
import type { Session } from '../play/session.ts';
import { Effects, type SparkColour } from '../stage/effects.ts';
import { addFighters, battlePictures } from '../stage/Fighters.ts';
import { mournHero, poseFighters } from '../stage/tableau.ts';
import type { Point, Scenery } from '../state/display.ts';

const LEGIBLE_ZOOM = 0.5;
const FIREWORKS: SparkColour[] = ['gold', 'red', 'blue', 'green', 'violet', 'gold', 'gold'];
const ENDS_IN_BATTLE: readonly Outcome[] = ['slew-dragon', 'died-slaying', 'killed', 'stalemate'];

/** Where the map holds no secret worth revealing, the last fight is the picture. */
function showsFighters({ view }: Match): boolean {
  return view.floor ? ENDS_IN_BATTLE.includes((view.ending as Ending).outcome) : view.wumpus === 'none';
}

function lastFoe(view: View): Foe {
  return view.met.get(heroOnTurn(view).at) ?? (view.finalFoe as Foe);
}

export class GameOverScene extends MapScene {
  constructor(session: Session) {
    super(session, 'game-over');
  }

  override pictures(): readonly string[] {
    const { match } = this.openGame;
    const { view } = match;
    return showsFighters(match) ? battlePictures(heroOnTurn(view), lastFoe(view), view.floor?.biome) : super.pictures();
  }

  protected biome(): string | undefined {
    const { match } = this.openGame;
    return showsFighters(match) ? undefined : match.view.floor?.biome;
  }

  protected build(): Scenery {
    const game = this.openGame;
    const { view } = game.match;
    if (showsFighters(game.match)) return this.#showFighters(view);
    if (!view.floor) return this.#showCave(game);
    const camera = this.floors?.reviewFloor(this, game, view.floor);
    if (camera) this.#celebrate(view, (point) => camera.toMap(point), 1 / camera.scale);
    return {};
  }

  #showCave({ match, hindsight, hindsightStep }: OpenGame): Scenery {
    const { view } = match;
    const reveal = match.reveal() as Reveal;
    const { map, camera, controls } = this.showMap(revealChart(view, reveal));
    const { at } = heroOnTurn(view).computer ? view.heroes[0] : heroOnTurn(view);
    const recentre = (): void => camera.frameCave(spotOf(camera.grid, at), LEGIBLE_ZOOM);
    this.watch(
      () => [hindsightStep.value, this.display.freeArea.value, this.display.viewport.value] as const,
      ([step]) => {
        const known = hindsight.peek();
        const pointers = known ? pointInHindsight(known, step) : undefined;
        map.chart = revealChart(view, reveal, pointers);
        map.refresh();
        recentre();
        if (step === null || !pointers?.size) return;
        // A whole cave on a phone is too small to follow a proof on.
        const rooms = [...pointers.keys()].map((room) => spotOf(camera.grid, room));
        if (camera.zoomToFit() < LEGIBLE_ZOOM / 2) camera.zoom = LEGIBLE_ZOOM;
        camera.frame(rooms, rooms[0]);
      },
    );
    this.#celebrate(view, (point) => camera.toMap(point), 1 / camera.scale);
    return { ...controls, recentre, fit: recentre };
  }

  #showFighters(view: View): Scenery {
    const foe = lastFoe(view);
    const fighters = addFighters(this, heroOnTurn(view), foe, view.floor?.biome);
    const { outcome } = view.ending as Ending;
    this.watch(
      () => [this.display.freeArea.value, this.display.viewport.value],
      () => poseFighters(fighters, outcome),
    );
    const fell = outcome === 'died-slaying' || (outcome === 'killed' && foe.victory === 'slew-dragon');
    if (!fell) this.#celebrate(view, (point) => point, 1);
    else if (!this.display.prefersStillness()) {
      mournHero(new Effects(this), fighters.hero, outcome === 'killed' ? 'red' : 'gold');
    }
    return {};
  }

  #celebrate(view: View, toScene: (point: Point) => Point, unitsToPixel: number): void {
    if (view.ending?.status !== 'won' || this.display.prefersStillness()) return;
    const effects = new Effects(this);
    const { x, y, width, height } = this.display.freeArea.peek();
    FIREWORKS.forEach((colour, index) => {
      const at = toScene({ x: x + width * (0.15 + 0.7 * Math.random()), y: y + height * (0.12 + 0.5 * Math.random()) });
      effects.burst(at, colour, Math.min(width, height) * 0.26 * unitsToPixel, {
        count: 34,
        duration: 1100,
        delay: index * 240,
      });
    });
  }
}
