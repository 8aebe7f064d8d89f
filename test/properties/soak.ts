import { floorSettings } from '../support/arbitraries.ts';
import { soak } from '../support/soak.ts';
import { soakBackups } from './soak-backups.ts';

// npm run soak -- [actions] [seed]
const [actions = 1_000_000, seed = 1] = process.argv.slice(2).map(Number);
const started = performance.now();
console.log('Caves and duels:', soak(actions, seed));
console.log('Floors:', soak(actions / 20, seed, floorSettings()));
console.log('Backups:', await soakBackups(actions / 1000, seed));
console.log(`No exception and no broken invariant, in ${Math.round((performance.now() - started) / 1000)} s.`);
