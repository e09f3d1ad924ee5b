import { createRoot } from 'react-dom/client';
import { ArtSheet } from '@/components/stage/ArtSheet';
import { DriverContext } from '@/components/stage/contexts';
import { Painter } from '@/components/stage/Painter';
import { Stage } from '@/components/stage/Stage';
import { FIELD, move, SIZE, swarm } from './swarm';

const dot = { id: 'dot', size: 1, art: <circle r={50} fill="teal" /> };
const sheet = { id: 'sheet', paints: null, sprites: [dot] };

export function start(count) {
  const bodies = swarm(count);
  let isWebGl = false;
  const paint = (brush) => {
    // The stage starts in SVG, which is not what is measured.
    if (!(isWebGl ||= Boolean(document.querySelector('[data-stage=webgl]')))) return;
    for (const { x, y } of bodies) brush.draw(dot, x, y, SIZE);
  };
  createRoot(document.body).render(
    <DriverContext value={{ running: true, onFrame: (seconds) => move(bodies, seconds) }}>
      <style>{'.absolute { position: absolute; inset: 0 }'}</style>
      <ArtSheet sheet={sheet} />
      <Stage bounds={FIELD} sheet={sheet} artScale={SIZE} backdrop={null}>
        <Painter paint={paint} />
      </Stage>
    </DriverContext>,
  );
}
