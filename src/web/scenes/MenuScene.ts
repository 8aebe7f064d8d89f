import type { Scenery } from '../play/scenery.ts';
import { addBackdrop } from '../stage/backdrop.ts';
import { StageScene } from '../stage/StageScene.ts';

/** The same share as in the menu's style sheet, which shows the painting until Phaser has loaded. */
const DRAGON_SIDE = 0.78;

export class MenuScene extends StageScene {
  constructor() {
    super('menu');
  }

  pictures(): readonly string[] {
    return ['menu'];
  }

  protected build(): Scenery {
    addBackdrop(this, 'menu', DRAGON_SIDE);
    return {};
  }
}
