import type { Hindsight } from '../../core/advise/hint.ts';
import type { Reveal } from '../../core/game.ts';
import type { Foe } from '../../core/rules/scenario.ts';
import { heroOnTurn, type View } from '../../core/view/view.ts';
import type { Match } from '../../play/match.ts';
import { spotOf } from '../map/layout.ts';
import { MapScene } from '../map/MapScene.ts';
import { revealChart } from '../map/revealChart.ts';
import type { Scenery } from '../play/scenery.ts';
import { type Session, session } from '../play/session.ts';
import { Effects, type Point, type SparkColour } from '../stage/effects.ts';
import { addFighters, battlePictures } from '../stage/Fighters.ts';
import { viewport } from '../stage/viewport.ts';
import { freeArea, prefersStillness } from '../state/display.ts';

const LEGIBLE_ZOOM = 0.5;
const FIREWORKS: SparkColour[] = ['gold', 'red', 'blue', 'green', 'violet', 'gold', 'gold'];

export class GameOverScene extends MapScene {
  constructor() {
    super('game-over');
  }

  override pictures(): readonly string[] {
    const { view, settings } = (session.peek() as Session).match;
    return settings.mode === 'duel' ? battlePictures(heroOnTurn(view), view.finalFoe as Foe) : super.pictures();
  }

  protected build(): Scenery {
    const { match, hindsight } = session.peek() as Session;
    return match.settings.mode === 'duel' ? this.#showFighters(match.view) : this.#showCave(match, hindsight.peek());
  }

  #showCave(match: Match, hindsight: Hindsight | null): Scenery {
    const { view } = match;
    const { camera, controls } = this.showMap(revealChart(view, match.reveal() as Reveal, hindsight));
    const recentre = (): void => camera.frameCave(spotOf(camera.grid, heroOnTurn(view).at), LEGIBLE_ZOOM);
    this.watch(() => [freeArea.value, viewport.value], recentre);
    this.#celebrate(view, (point) => camera.toMap(point), 1 / camera.scale);
    return { ...controls, recentre };
  }

  #showFighters(view: View): Scenery {
    const { hero, foe } = addFighters(this, heroOnTurn(view), view.finalFoe as Foe);
    const beaten = { won: foe, lost: hero, draw: null }[view.ending?.status ?? 'draw'];
    this.watch(
      () => [freeArea.value, viewport.value],
      () => beaten?.pose({ down: 0.28, lean: beaten === foe ? 0.2 : -0.2, alpha: 0.45 }),
    );
    this.#celebrate(view, (point) => point, 1);
    return {};
  }

  #celebrate(view: View, toScene: (point: Point) => Point, unitsToPixel: number): void {
    if (view.ending?.status !== 'won' || prefersStillness()) return;
    const effects = new Effects(this);
    const { x, y, width, height } = freeArea.peek();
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
