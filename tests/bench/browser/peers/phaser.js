import * as Phaser from 'phaser';
import { FIELD, move, picture, SIZE, swarm } from '../parts/swarm';

export function start(count) {
  const [bodies, art] = [swarm(count), picture()];
  let images;
  new Phaser.Game({
    ...FIELD,
    type: Phaser.WEBGL,
    banner: false,
    audio: { noAudio: true },
    render: { antialiasGL: false },
    scene: {
      create() {
        this.game.events.once('postrender', () => (this.game.canvas.dataset.drawn = ''));
        this.textures.addCanvas('dot', art);
        images = bodies.map(({ x, y }) => this.add.image(x, y, 'dot').setScale(SIZE / art.width));
      },
      update(_, milliseconds) {
        move(bodies, milliseconds / 1000);
        for (let index = 0; index < count; index++) {
          images[index].x = bodies[index].x;
          images[index].y = bodies[index].y;
        }
      },
    },
  });
}
