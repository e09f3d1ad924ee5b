import { Application, Particle, ParticleContainer, Texture } from 'pixi.js';
import { FIELD, move, picture, SIZE, swarm } from '../parts/swarm';

export async function start(count) {
  const [bodies, art] = [swarm(count), picture()];
  const app = new Application();
  await app.init({ ...FIELD, preference: 'webgl', antialias: false });
  document.body.append(app.canvas);
  const scale = SIZE / art.width;
  const look = { texture: Texture.from(art), anchorX: 0.5, anchorY: 0.5, scaleX: scale, scaleY: scale };
  const particles = bodies.map(() => new Particle(look));
  app.stage.addChild(new ParticleContainer()).addParticle(...particles);
  app.ticker.add(({ deltaMS }) => {
    move(bodies, deltaMS / 1000);
    for (let index = 0; index < count; index++) {
      particles[index].x = bodies[index].x;
      particles[index].y = bodies[index].y;
    }
  });
}
