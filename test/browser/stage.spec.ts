import { createCanvas, loadImage } from '@napi-rs/canvas';
import { hinted } from './plans.ts';
import { expect, type Player, test } from './player.ts';

const QUEST = { mode: 'quest', seed: 'misty-otter', difficulty: 'easy' };
const toBattle = hinted(QUEST, (twin) => twin.view.battle !== null);

/** The share of the hero's room that is lit floor or token rather than dark rock. */
async function litShare(player: Player) {
  const { x, y } = await player.pointOf(player.twin.view.heroes[0].at);
  const picture = await loadImage(
    await player.page.screenshot({ clip: { x: x - 40, y: y - 40, width: 80, height: 80 } }),
  );
  const pen = createCanvas(80, 80).getContext('2d');
  pen.drawImage(picture, 0, 0);
  return pen.getImageData(0, 0, 80, 80).data.filter((level, index) => index % 4 === 0 && level > 90).length / 6400;
}

test('twenty restarts leave no extra listeners or textures', async ({ player, page, context }) => {
  const devtools = await context.newCDPSession(page);
  const census = async () => {
    await player.camera();
    await devtools.send('HeapProfiler.collectGarbage');
    const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const inPhaser = await page.evaluate(() => {
      const { game } = document.querySelector('#stage canvas');
      const { scenes } = game.scene;
      const emitters = [
        game.events,
        game.scale,
        game.renderer,
        game.textures,
        game.input.events,
        ...scenes.flatMap((scene) => [scene.events, scene.input]),
      ];
      return {
        listeners: emitters.map((emitter) =>
          emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0),
        ),
        textures: game.textures.getTextureKeys().length,
        glTextures: game.renderer.glTextureWrappers.length,
        objects: scenes.map((scene) => scene.children.length),
      };
    });
    return { jsEventListeners, ...inPhaser };
  };
  const restart = async (fightFirst: boolean) => {
    if (fightFirst) await player.play(toBattle);
    await player.inMenu('Restart same seed');
    await player.sees('dungeon');
    player.twin = player.twin.restarted();
  };
  await player.start(QUEST);
  await restart(true);
  const before = await census();
  for (let restarts = 1; restarts <= 20; restarts++) await restart(restarts % 5 === 0);
  expect(await census()).toEqual(before);
});

test('the game plays without WebGL', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await player.start(QUEST);
  expect(await page.evaluate(() => document.querySelector('#stage canvas').game.renderer.gl)).toBeUndefined();
  expect(await litShare(player)).toBeGreaterThan(0.3);
  await player.play(hinted(QUEST));
  await player.endsWith('The dragon is slain');
});

test('the game plays on after a lost context', async ({ player, page }) => {
  await player.start(QUEST);
  await page.evaluate(async () => {
    const { renderer } = document.querySelector('#stage canvas').game;
    window.context = renderer.gl.getExtension('WEBGL_lose_context');
    window.context.loseContext();
    await new Promise((done) => renderer.once('losewebgl', done));
  });
  await player.play(toBattle.slice(0, -1));
  await page.evaluate(async () => {
    window.context.restoreContext();
    await new Promise((done) => document.querySelector('#stage canvas').game.renderer.once('restorewebgl', done));
  });
  expect(await litShare(player)).toBeGreaterThan(0.3);
  await player.play(toBattle.slice(-1), 'mouse');
  await player.sees('battle');
});

test('actions make distinct sounds, and Mute silences them', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      const samples = this.buffer.getChannelData(0);
      window.heard.push(`${samples.length} ${samples.some((level) => Math.abs(level) > 0.05) ? 'audible' : 'silent'}`);
      start.call(this);
    };
  });
  const heard = () => page.evaluate(() => window.heard);
  await player.start(QUEST);
  await player.play(hinted(QUEST));
  await expect.poll(async () => new Set(await heard()).size).toBeGreaterThan(8);
  expect((await heard()).join()).not.toContain('silent');

  await player.press('Escape');
  await player.button('Options').click();
  await page.getByRole('checkbox', { name: 'Mute' }).check();
  await player.press('Escape');
  const before = await heard();
  await player.press('z');
  await player.sees('battle');
  expect(await heard()).toEqual(before);
});
