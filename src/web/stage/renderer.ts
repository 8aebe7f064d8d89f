import Phaser from 'phaser';

/** Without a GPU, a browser draws a 2D canvas about five times as fast as it imitates WebGL. */
export function fastestRenderer(): number {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const driver = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = driver ? String(gl?.getParameter(driver.UNMASKED_RENDERER_WEBGL)) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl && !/swiftshader|llvmpipe|software|basic render/i.test(name) ? Phaser.WEBGL : Phaser.CANVAS;
}

/** Phaser's test for this blend mode may still be waiting on an image when the game boots, and every browser has it. */
export function allowMultiply({ renderer }: Phaser.Game): void {
  if ('gameContext' in renderer) renderer.blendModes[Phaser.BlendModes.MULTIPLY] = 'multiply';
}

/** Phaser has WebGL turn each picture over as it is uploaded, but WebGL leaves a bitmap as it is. */
export function invertsBitmaps({ renderer }: Phaser.Game): boolean {
  return renderer.type === Phaser.WEBGL;
}
