import { computed, effect } from '@preact/signals';
import Phaser from 'phaser';
import type { Session } from '../play/session.ts';
import { allowMultiply, fastestRenderer } from '../stage/renderer.ts';
import type { StageScene } from '../stage/StageScene.ts';
import type { Display } from '../state/display.ts';
import { BattleScene } from './BattleScene.ts';
import { DungeonScene } from './DungeonScene.ts';
import { GameOverScene } from './GameOverScene.ts';
import { MenuScene } from './MenuScene.ts';
import { SettingsScene } from './SettingsScene.ts';

function measureWindow(): Display['viewport']['value'] {
  const { clientWidth, clientHeight } = document.documentElement;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  // Past two device pixels the art has no more detail to show.
  return { width: clientWidth, height: clientHeight, density: Math.min(2, devicePixelRatio), scale: rem / 16 };
}

/** Starts Phaser and keeps its scene in step with `screen`. */
export async function openStage(session: Session, parent: HTMLElement): Promise<void> {
  const { screen, notice, display } = session;
  const { viewport } = display;
  viewport.value = measureWindow();
  // Also fired when the page is zoomed, which changes the density.
  addEventListener('resize', () => {
    viewport.value = measureWindow();
  });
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
    new MenuScene(session),
    new SettingsScene(session),
    new DungeonScene(session),
    new BattleScene(session),
    new GameOverScene(session),
  ];
  for (const scene of scenes) game.scene.add(scene.screen, scene);
  let running: StageScene | undefined;

  effect(() => {
    const { width, height, density } = viewport.value;
    game.scale.resize(Math.round(width * density), Math.round(height * density));
  });
  game.events.on('postrender', () => running?.isBusy() || game.loop.sleep());
  game.renderer.on('restorewebgl', () => running?.wake());

  const sceneWanted = computed(() => scenes.find((scene) => scene.screen === screen.value));
  const subject = computed(() => {
    const scene = sceneWanted.value;
    // A replay can jump from one battle straight to another.
    return scene?.screen === 'battle' ? session.game.value?.director.shown.value.battle?.foe : scene?.subject();
  });
  const wanted = computed(() => ({ next: sceneWanted.value, game: session.game.value, subject: subject.value }));
  let latest = 0;
  wanted.subscribe(({ next }) => {
    const request = ++latest;
    // Deferred, so that a screen and a session that change together are seen together.
    queueMicrotask(async () => {
      if (!next || request !== latest) return;
      await next.prepare().catch(() => {
        notice.value = { text: 'Some pictures could not be loaded. Check the connection.' };
      });
      if (request !== latest) return;
      if (running) game.scene.stop(running.screen);
      running = next;
      game.scene.start(next.screen);
      next.wake();
    });
  });
}
