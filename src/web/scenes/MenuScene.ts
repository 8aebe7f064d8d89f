import type { Session } from '../play/session.ts';
import { addBackdrop } from '../stage/backdrop.ts';
import { StageScene } from '../stage/StageScene.ts';
import type { Scenery } from '../state/display.ts';

// The same as in the menu's style sheet, which shows the painting until Phaser has loaded.
const DRAGON_SIDE = 0.86;
const UPRIGHT_SHARE = 0.56;

export class MenuScene extends StageScene {
  constructor(session: Session) {
    super(session, 'menu');
  }

  pictures(): readonly string[] {
    return ['menu'];
  }

  protected build(): Scenery {
    addBackdrop(this, 'menu', DRAGON_SIDE, () => {
      const { width, height } = this.display.viewport.value;
      return height * (height >= width ? UPRIGHT_SHARE : 1);
    });
    return {};
  }
}
