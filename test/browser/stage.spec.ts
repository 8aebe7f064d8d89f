import { createCanvas, loadImage } from '@napi-rs/canvas';
import { isRoom } from '../../src/core/cave/grid.ts';
import { PIT } from '../../src/core/rules/scenario.ts';
import { heroOnTurn } from '../../src/core/view/view.ts';
import { writeSave } from '../../src/save/file.ts';
import { hinted, twinOf } from './plans.ts';
import { expect, type Player, test } from './player.ts';

const QUEST = { mode: 'quest', seed: 'misty-otter', difficulty: 'easy' };
const toBattle = hinted(QUEST, (twin) => twin.view.battle !== null);

/** The picture is dark rock for the most part, with a lit room where the hero stands. */
async function expectCaveDrawn(player: Player) {
  const { x, y } = await player.pointOf(heroOnTurn(player.twin.view).at);
  const pen = createCanvas(1280, 720).getContext('2d');
  pen.drawImage(await loadImage(await player.page.screenshot({ animations: 'disabled' })), 0, 0);
  const litShare = (left: number, top: number, width: number, height: number) =>
    pen.getImageData(left, top, width, height).data.filter((red, index) => index % 4 === 0 && red > 90).length /
    (width * height);
  expect(litShare(x - 40, y - 40, 80, 80)).toBeGreaterThan(0.3);
  expect(litShare(280, 130, 980, 460)).toBeLessThan(0.3);
}

/** The game leaves WebGL alone where it runs in software, so the test passes this machine's off as a GPU's. */
function pretendGpu() {
  const { getParameter } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === 0x9246 ? 'A graphics card' : getParameter.call(this, name);
  };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
}

test('twenty restarts leave no extra listeners or textures', async ({ player, page, context }) => {
  await page.addInitScript(pretendGpu);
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
  await expectCaveDrawn(player);
  await player.play(hinted(QUEST));
  await player.endsWith('The dragon is slain');
});

test('the game plays on after a lost context', async ({ player, page }) => {
  await page.addInitScript(pretendGpu);
  await player.start(QUEST);
  await expectCaveDrawn(player);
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
  await expectCaveDrawn(player);
  await player.play(toBattle.slice(-1), 'mouse');
  await player.sees('battle');
});

for (const renderer of ['canvas', 'WebGL']) {
  test(`from far away on ${renderer}, new ground has its rooms and pits in their places`, async ({ player, page }) => {
    if (renderer === 'WebGL') await page.addInitScript(pretendGpu);
    const match = twinOf({ mode: 'hunt', seed: 'far', rows: 200, cols: 200, start: '[100, 100]' });
    match.play({ type: 'resign' });
    await player.open(Buffer.from(writeSave(match.record())));
    await player.press(...Array(10).fill('Minus'));
    await player.camera();
    await player.drag(-300, -200);
    const { x, y, zoom } = await player.camera();
    const pen = createCanvas(1280, 720).getContext('2d');
    pen.drawImage(await loadImage(await page.screenshot({ animations: 'disabled' })), 0, 0);

    const { cave, hazards } = match.reveal();
    const reds = { pits: [], rooms: [] };
    hazards.forEach((hazard, cell) => {
      const left = 640 + (((cell % 200) + 0.5) * 96 - x) * zoom;
      const top = 360 + ((Math.floor(cell / 200) + 0.6) * 96 - y) * zoom;
      if (left < 1000 || left > 1270 || top < 10 || top > 600 || !isRoom(cave, cell)) return;
      const [red] = pen.getImageData(left, top, 1, 1).data;
      if (hazard === PIT) reds.pits.push(red);
      if (hazard === 0) reds.rooms.push(red);
    });
    expect(zoom * 96).toBeCloseTo(20);
    expect(reds.pits.length).toBeGreaterThan(5);
    expect(Math.max(...reds.pits)).toBeLessThan(50);
    expect(Math.min(...reds.rooms)).toBeGreaterThan(90);
  });
}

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
