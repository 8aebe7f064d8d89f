// The build resolves `phaser` to this file: the parts of Phaser that the game uses, at about half the stock download.
import 'phaser/src/cameras/2d/CameraManager.js';
import 'phaser/src/events/EventEmitter.js';
import 'phaser/src/gameobjects/DisplayList.js';
import 'phaser/src/gameobjects/UpdateList.js';
import 'phaser/src/gameobjects/image/ImageFactory.js';
import 'phaser/src/gameobjects/shape/rectangle/RectangleFactory.js';
import 'phaser/src/input/InputPlugin.js';
import 'phaser/src/scene/ScenePlugin.js';
import 'phaser/src/tilemaps/TilemapCreator.js';
import 'phaser/src/tweens/TweenManager.js';
import CONST from 'phaser/src/const.js';
import Game from 'phaser/src/core/Game.js';
import BlendModes from 'phaser/src/renderer/BlendModes.js';
import Scene from 'phaser/src/scene/Scene.js';

export default { ...CONST, BlendModes, Game, Scene };
