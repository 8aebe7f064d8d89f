import { buildScenario } from '../../modes/build.ts';
import type { Settings } from '../../settings/settings.ts';

addEventListener('message', ({ data }: MessageEvent<Settings>) => {
  postMessage(buildScenario(data, (share) => postMessage(share)));
});
