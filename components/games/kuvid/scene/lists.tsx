// Each list renders when one of its kind appears or leaves, or when the gun's load changes how they look.
import type { ReactNode } from 'react';
import type { Drop, Shot as Flying, State } from '@/game/kuvid/state';
import { useEntities, useLive } from '../hooks';
import { BlastZone, Blocker } from './Blocker';
import { Molecule } from './Molecule';
import { Powerup } from './Powerup';
import { selectLoad } from './Shooter';
import { Shot } from './Shot';

const selectMolecules = ({ molecules }: State): Drop[] => molecules;
const selectBlockers = ({ blockers }: State): Drop[] => blockers;
const selectPowerups = ({ powerups }: State): Drop[] => powerups;
const selectShots = ({ shots }: State): Flying[] => shots;

export function Molecules(): ReactNode {
  const { element, isAtom } = useLive(selectLoad);
  return useEntities(selectMolecules).map((drop) => (
    <Molecule key={drop.id} drop={drop} isMatch={isAtom && drop.element === element} />
  ));
}

export function Blockers(): ReactNode {
  const { element, isAtom } = useLive(selectLoad);
  return useEntities(selectBlockers).map((drop) => (
    <Blocker key={drop.id} drop={drop} isTarget={!isAtom && drop.element === element} />
  ));
}

export function BlastZones(): ReactNode {
  return useEntities(selectBlockers).map((drop) => <BlastZone key={drop.id} drop={drop} />);
}

export function Powerups(): ReactNode {
  return useEntities(selectPowerups).map((drop) => <Powerup key={drop.id} drop={drop} />);
}

export function Shots(): ReactNode {
  return useEntities(selectShots).map((shot) => <Shot key={shot.id} shot={shot} />);
}
