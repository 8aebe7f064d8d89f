import { lazily } from '../parts/lazily.tsx';

export const FloorEnding = lazily(async () => (await import('./FloorEnding.tsx')).FloorEnding);
