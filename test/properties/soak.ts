import { soak } from '../support/soak.ts';

// npm run soak -- [actions] [seed]
const [actions = 1_000_000, seed = 1] = process.argv.slice(2).map(Number);
const started = performance.now();
console.log(soak(actions, seed));
console.log(`No exception and no broken invariant, in ${Math.round((performance.now() - started) / 1000)} s.`);
