import type { Scenery } from '../play/scenery.ts';
import { addBackdrop } from '../stage/backdrop.ts';
import { StageScene } from '../stage/StageScene.ts';
import { viewport } from '../stage/viewport.ts';

// The same as in the menu's style sheet, which shows the painting until Phaser has loaded.
const DRAGON_SIDE = 0.86;
const UPRIGHT_SHARE = 0.56;

export class MenuScene extends StageScene {
  constructor() {
    super('menu');
  }

  pictures(): readonly string[] {
    return ['menu'];
  }

  protected build(): Scenery {
    addBackdrop(this, 'menu', DRAGON_SIDE, () => {
      const { width, height } = viewport.value;
      return height * (height >= width ? UPRIGHT_SHARE : 1);
    });
    return {};
  }
}
