import { computed, effect } from '@preact/signals';
import Phaser from 'phaser';
import { MAP_PICTURES } from '../map/CaveMap.ts';
import { session } from '../play/session.ts';
import { BattleScene } from '../scenes/BattleScene.ts';
import { DungeonScene } from '../scenes/DungeonScene.ts';
import { GameOverScene } from '../scenes/GameOverScene.ts';
import { MenuScene } from '../scenes/MenuScene.ts';
import { SettingsScene } from '../scenes/SettingsScene.ts';
import { notice } from '../state/overlays.ts';
import { screen } from '../state/screen.ts';
import { loadPictures } from './pictures.ts';
import { allowMultiply, fastestRenderer } from './renderer.ts';
import type { StageScene } from './StageScene.ts';
import { viewport } from './viewport.ts';

/** Starts Phaser and keeps its scene in step with `screen`. Resolves once a cave could be drawn. */
export async function openStage(parent: HTMLElement): Promise<void> {
  const game = await new Promise<Phaser.Game>((postBoot) => {
    new Phaser.Game({
      type: fastestRenderer(),
      parent,
      width: 16,
      height: 16,
      backgroundColor: '#0d0a12',
      banner: false,
      autoFocus: false,
      disableContextMenu: true,
      fps: { smoothStep: false },
      input: { keyboard: false, activePointers: 2 },
      // One texture to a batch makes the simplest shader, and a scene has only a handful to switch between.
      render: { antialiasGL: false, maxTextures: 1, mipmapFilter: 'LINEAR_MIPMAP_NEAREST' },
      callbacks: { postBoot },
    });
  });
  allowMultiply(game);
  // Lets tests and the benchmark reach the game from its canvas.
  Object.assign(game.canvas, { game });
  const scenes: StageScene[] = [
    new MenuScene(),
    new SettingsScene(),
    new DungeonScene(),
    new BattleScene(),
    new GameOverScene(),
  ];
  for (const scene of scenes) game.scene.add(scene.screen, scene);
  let running: StageScene | undefined;

  effect(() => {
    const { width, height, density } = viewport.value;
    game.scale.resize(Math.round(width * density), Math.round(height * density));
  });
  game.events.on('postrender', () => running?.isBusy() || game.loop.sleep());
  game.renderer.on('restorewebgl', () => running?.wake());

  // A replay can jump from one battle straight to another.
  const foeShown = computed(() =>
    screen.value === 'battle' ? session.value?.director.shown.value.battle?.foe : undefined,
  );
  let latest = 0;
  effect(() => {
    const next = scenes.find((scene) => scene.screen === screen.value);
    [session.value, foeShown.value];
    const request = ++latest;
    // Deferred, so that a screen and a session that change together are seen together.
    queueMicrotask(async () => {
      if (!next || request !== latest) return;
      await loadPictures(game.textures, next.pictures()).catch(() => {
        notice.value = { text: 'Some pictures could not be loaded. Check the connection.' };
      });
      if (request !== latest) return;
      if (running) game.scene.stop(running.screen);
      running = next;
      game.scene.start(next.screen);
      next.wake();
    });
  });
  await loadPictures(game.textures, MAP_PICTURES);
}
