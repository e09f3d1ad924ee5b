import { type ReactElement, type ReactNode, useState } from 'react';
import { Layer } from '@/components/stage/Sprite';
import { Stage } from '@/components/stage/Stage';
import { FIELD } from '@/game/outbreak/measures';
import { ART_SCALE } from '../art/drawing';
import { sheet } from '../art/sheet';
import { Backdrop } from '../backdrop/Backdrop';
import { AimLine } from './AimLine';
import { Blockers } from './Blockers';
import { BeamWarning, Boss } from './boss/Boss';
import { Bursts } from './Bursts';
import { Fireworks } from './Fireworks';
import { HitStop, HitStopContext } from './hit-stop';
import { Molecules } from './Molecules';
import { Powerups } from './Powerups';
import { Shooter } from './Shooter';
import { Shots } from './Shots';

export function Scene({ cover }: { cover?: ReactNode }): ReactElement {
  const [hitStop] = useState(() => new HitStop());
  return (
    <Stage bounds={FIELD} sheet={sheet} artScale={ART_SCALE} backdrop={<Backdrop />} cover={cover}>
      <HitStopContext value={hitStop}>
        <Layer>
          <BeamWarning />
          <Molecules />
          <Boss />
          <Powerups />
          <Blockers />
        </Layer>
        <AimLine />
        <Layer>
          <Shots />
          <Shooter />
        </Layer>
        <Bursts />
        <Fireworks />
      </HitStopContext>
    </Stage>
  );
}
