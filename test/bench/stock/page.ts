import Phaser from 'phaser';

// The baseline: Phaser as it comes. It is an empty page until the benchmark asks for a cave.

class Stock extends Phaser.Scene {
  create() {
    Object.assign(window, { prepareCave: () => this.prepareCave() });
    document.body.dataset.scene = 'menu';
  }

  /** Gives a function that carves a maze, lays it out as a whole-map tilemap of two layers, and waits for a frame. */
  async prepareCave() {
    const { default: EllerMaze } = await import('rot-js/lib/map/ellermaze.js');
    this.textures.createCanvas('tiles', 32 * 17, 32);
    return async (side: number) => {
      const width = 2 * side + 1;
      const walls = new Uint8Array(width * width);
      new EllerMaze(width, width).create((x, y, wall) => {
        walls[y * width + x] = wall;
      });
      const map = this.make.tilemap({ tileWidth: 32, tileHeight: 32, width: side, height: side });
      const tiles = map.addTilesetImage('tiles');
      const [cave, fog] = ['cave', 'fog'].map((name) => map.createBlankLayer(name, tiles).layer.data);
      for (let row = 0; row < side; row++) {
        for (let col = 0; col < side; col++) {
          const at = (2 * row + 1) * width + 2 * col + 1;
          cave[row][col].index = walls[at - width] + 2 * walls[at + 1] + 4 * walls[at + width] + 8 * walls[at - 1];
          fog[row][col].index = row + col < 3 ? -1 : 16;
        }
      }
      await new Promise((done) => this.game.events.once('postrender', done));
    };
  }
}

new Phaser.Game({ type: Phaser.AUTO, width: innerWidth, height: innerHeight, scene: Stock });
