import { avif, type Files, webp } from '../output.ts';
import { caveBackdrop, foregroundBoulders, lairBackdrop } from './backdrops.ts';
import { menuPainting } from './menu.ts';
import { modeCards } from './modes.ts';
import { stage } from './scenery.ts';

export function bakeScenes(): Files {
  return {
    'backdrop-cave.webp': webp(stage(caveBackdrop), 83),
    'backdrop-lair.webp': webp(stage(lairBackdrop), 62),
    'boulders.webp': webp(foregroundBoulders(), 88),
    'menu.avif': avif(stage(menuPainting), 46),
    'modes.avif': avif(modeCards(), 39),
  };
}
