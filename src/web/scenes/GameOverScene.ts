import type { Hindsight } from '../../core/advise/hint.ts';
import type { Reveal } from '../../core/game.ts';
import type { Foe } from '../../core/rules/scenario.ts';
import { heroOnTurn, type View } from '../../core/view/view.ts';
import type { Match } from '../../play/match.ts';
import { spotOf } from '../map/layout.ts';
import { MapScene } from '../map/MapScene.ts';
import { revealChart } from '../map/revealChart.ts';
import type { Session } from '../play/session.ts';
import { Effects, type SparkColour } from '../stage/effects.ts';
import { addFighters, battlePictures } from '../stage/Fighters.ts';
import type { Point, Scenery } from '../state/display.ts';

const LEGIBLE_ZOOM = 0.5;
const FIREWORKS: SparkColour[] = ['gold', 'red', 'blue', 'green', 'violet', 'gold', 'gold'];

export class GameOverScene extends MapScene {
  constructor(session: Session) {
    super(session, 'game-over');
  }

  override pictures(): readonly string[] {
    const { view, hasMap } = this.openGame.match;
    return hasMap ? super.pictures() : battlePictures(heroOnTurn(view), view.finalFoe as Foe);
  }

  protected build(): Scenery {
    const { match, hindsight } = this.openGame;
    return match.hasMap ? this.#showCave(match, hindsight.peek()) : this.#showFighters(match.view);
  }

  #showCave(match: Match, hindsight: Hindsight | null): Scenery {
    const { view } = match;
    const { camera, controls } = this.showMap(revealChart(view, match.reveal() as Reveal, hindsight));
    const { at } = heroOnTurn(view).computer ? view.heroes[0] : heroOnTurn(view);
    const recentre = (): void => camera.frameCave(spotOf(camera.grid, at), LEGIBLE_ZOOM);
    this.watch(() => [this.display.freeArea.value, this.display.viewport.value], recentre);
    this.#celebrate(view, (point) => camera.toMap(point), 1 / camera.scale);
    return { ...controls, recentre };
  }

  #showFighters(view: View): Scenery {
    const { hero, foe } = addFighters(this, heroOnTurn(view), view.finalFoe as Foe);
    const beaten = { won: foe, lost: hero, draw: null }[view.ending?.status ?? 'draw'];
    this.watch(
      () => [this.display.freeArea.value, this.display.viewport.value],
      () => beaten?.pose({ down: 0.28, lean: beaten === foe ? 0.2 : -0.2, alpha: 0.45 }),
    );
    this.#celebrate(view, (point) => point, 1);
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
