import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Argument, program } from 'commander';
import { bakeFigures } from './cast/figures.ts';
import { bakeTiles } from './cave/tileset.ts';
import { bakeCharms } from './charms/charms.ts';
import { bakeFloors } from './floors/floors.ts';
import { bakeIcons } from './icons.ts';
import type { Files } from './output.ts';
import { bakeScenes } from './scenes/scenes.ts';
import { bakeSprites } from './sprites/sprites.ts';

const GROUPS: Record<string, () => Files> = {
  tiles: bakeTiles,
  floors: bakeFloors,
  figures: bakeFigures,
  sprites: bakeSprites,
  scenes: bakeScenes,
  icons: bakeIcons,
  charms: bakeCharms,
};

function bake(group: string): void {
  for (const [name, contents] of Object.entries(GROUPS[group]())) {
    const path = join(import.meta.dirname, 'baked', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    console.log(`${name.padEnd(32)}${(Buffer.byteLength(contents) / 1000).toFixed(1).padStart(7)} kB`);
  }
}

program
  .name('npm run art --')
  .description("Draws the game's pictures into assets/baked.")
  .addArgument(new Argument('[groups...]', 'what to draw; everything if left out').choices(Object.keys(GROUPS)))
  .action((groups: string[]) => (groups.length ? groups : Object.keys(GROUPS)).forEach(bake))
  .parse();
