import type { ReactElement, ReactNode } from 'react';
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
import { Cuts } from './Cuts';
import { DangerLine } from './DangerLine';
import { Fireworks } from './Fireworks';
import { Lattices } from './Lattices';
import { LooseMolecules } from './LooseMolecules';
import { NextWave } from './NextWave';
import { Powerups } from './Powerups';
import { Shooter } from './Shooter';
import { Shots } from './Shots';

export function Scene({ cover }: { cover?: ReactNode }): ReactElement {
  return (
    <Stage bounds={FIELD} sheet={sheet} artScale={ART_SCALE} backdrop={<Backdrop />} cover={cover}>
      <Layer>
        <NextWave />
        <DangerLine />
        <BeamWarning />
      </Layer>
      <Layer>
        <Boss />
      </Layer>
      <Layer>
        <Lattices />
        <LooseMolecules />
        <Powerups />
        <Blockers />
      </Layer>
      <AimLine />
      <Cuts />
      <Layer>
        <Shots />
        <Shooter />
      </Layer>
      <Bursts />
      <Fireworks />
    </Stage>
  );
}
