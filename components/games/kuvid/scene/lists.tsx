// Each list renders when one of its kind appears or leaves, or when the gun's load changes how they look.
import type { ReactNode } from 'react';
import type { Element } from '@/game/elements/elements';
import type { Drop, Shot as Flying, State } from '@/game/kuvid/state';
import { useEntities, useLive } from '../hooks';
import { BlastZone, Blocker } from './Blocker';
import { Molecule } from './Molecule';
import { Powerup } from './Powerup';
import { Shot } from './Shot';

const selectMolecules = ({ molecules }: State): Drop[] => molecules;
const selectBlockers = ({ blockers }: State): Drop[] => blockers;
const selectPowerups = ({ powerups }: State): Drop[] => powerups;
const selectShots = ({ shots }: State): Flying[] => shots;
const selectLoadedAtom = ({ load }: State): { element?: Element } => ({ element: load?.atom?.element });
const selectLoadedPowerup = ({ load }: State): { element?: Element } => ({
  element: load?.atom ? undefined : load?.element,
});

export function Molecules(): ReactNode {
  const { element } = useLive(selectLoadedAtom);
  return useEntities(selectMolecules).map((drop) => (
    <Molecule key={drop.id} drop={drop} isMatch={drop.element === element} />
  ));
}

export function Blockers(): ReactNode {
  const { element } = useLive(selectLoadedPowerup);
  return useEntities(selectBlockers).map((drop) => (
    <Blocker key={drop.id} drop={drop} isTarget={drop.element === element} />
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
