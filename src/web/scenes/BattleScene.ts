import type { Battle } from '../../core/rules/round.ts';
import type { Session } from '../play/session.ts';
import { animateInBattle, type BattleSet } from '../stage/battleAnimations.ts';
import { Effects, easeOut } from '../stage/effects.ts';
import { addFighters, battlePictures } from '../stage/Fighters.ts';
import { StageScene } from '../stage/StageScene.ts';
import type { Scenery } from '../state/display.ts';

const ENTRANCE_TIME = 300;
const BRISK_ENTRANCE_TIME = 160;

export class BattleScene extends StageScene {
  constructor(session: Session) {
    super(session, 'battle');
  }

  pictures(): readonly string[] {
    const { match, director } = this.openGame;
    const { heroes, player, battle } = director.shown.peek();
    return battlePictures(heroes[player], (battle as Battle).foe, match.view.floor?.biome);
  }

  protected build(): Scenery {
    const { match, director } = this.openGame;
    const { heroes, player, battle } = director.shown.peek();
    const { floor, run } = match.view;
    const { hero, foe } = addFighters(this, heroes[player], (battle as Battle).foe, floor?.biome);
    const effects = new Effects(this);
    this.watch(
      () => director.settled.value,
      () => {
        // Once the game has moved on to another screen, this one keeps its last picture.
        if (!match.view.battle || match.view.ending) return;
        effects.finish();
        hero.pose();
        foe.pose();
      },
    );
    if (!this.display.prefersStillness()) {
      effects.run(run ? BRISK_ENTRANCE_TIME : ENTRANCE_TIME, (share) => {
        const away = 0.3 * (1 - easeOut(share));
        hero.pose({ right: -away });
        foe.pose({ right: away });
      });
    }
    const set: BattleSet = { hero, foe, effects, skill: run?.skill ?? null, action: 'hit', shoved: false };
    return {
      perform: (event, pace) => {
        this.tweens.timeScale = 1 / pace;
        return pace * animateInBattle(set, event);
      },
    };
  }
}
