import type { Player } from './player.ts';

/** The cells that hold a sprite whose frame's name begins so. */
export async function cellsShowing(player: Player, frame: string): Promise<number[]> {
  await player.camera();
  const spots = await player.page.evaluate((start) => {
    const [scene] = document.querySelector('#stage canvas').game.scene.getScenes(true);
    return scene.children.list.filter((sprite) => sprite.frame.name.startsWith(start)).map(({ x, y }) => ({ x, y }));
  }, frame);
  return spots.map(({ x, y }) => Math.floor(y / 96) * player.twin.view.cols + Math.floor(x / 96)).sort((a, b) => a - b);
}

/** The frames of the board's sprites, from the lowest drawn to the highest. */
export function framesInOrder({ page }: Player): Promise<string[]> {
  return page.evaluate(() => {
    const [scene] = document.querySelector('#stage canvas').game.scene.getScenes(true);
    return scene.children.list.map(({ frame }) => frame.name);
  });
}
