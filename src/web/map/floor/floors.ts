// All that the scenes need of floors. It is fetched only when one is to be drawn.
export { playFloor } from './playFloor.ts';
export { previewFloor } from './previewFloor.ts';
export { reviewFloor } from './reviewFloor.ts';
export { loadFloor } from './sheets.ts';
