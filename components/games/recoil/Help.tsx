import type { ReactElement } from 'react';
import { Gallery, Topic } from '@/components/shell/help/parts';
import { Art } from '@/components/stage/ArtSheet';
import { ENEMIES, ENEMY_KINDS, type EnemyKind, MINE_SECONDS, SHIP } from '@/game/recoil/measures';
import { SPAWN, WAVE } from '@/game/recoil/spawning';
import { type Weapon, WEAPON_IDS, WEAPONS } from '@/game/recoil/weapons';
import { ENEMY_ART, WEAPON_ART } from './art';
import { CHARACTER } from './build/Loadout';

const HABITS: Record<EnemyKind, string> = {
  seeker: 'Flies straight at you',
  oblivious: 'Keeps its heading',
  layer: `Lays a Mine every ${MINE_SECONDS}\u00a0s`,
  mine: 'Stays put',
};

function factsOf(weapon: Weapon): string[] {
  if (weapon === 'laser')
    return [`${WEAPONS.laser.damagePerSecond} damage a second`, `Range ${WEAPONS.laser.range}`];
  const { damage, shotsPerSecond, kick } = WEAPONS[weapon];
  return [`${damage} damage`, `${shotsPerSecond} a second`, `Kick ${kick}`];
}

export function Help(): ReactElement {
  return (
    <>
      <Topic title="Shoot to move">
        <Gallery
          items={WEAPON_IDS.map((weapon) => ({
            name: WEAPONS[weapon].name,
            picture: <Art sprite={WEAPON_ART[weapon]} className="size-14" />,
            facts: [CHARACTER[weapon], ...factsOf(weapon)],
          }))}
        />
        <p>
          Every shot pushes the ship the other way. Only guns that can see your aim fire: two when you aim
          straight up, down or sideways, and three when you aim off a corner. Mix them in building mode.
        </p>
      </Topic>
      <Topic title="Enemies">
        <Gallery
          items={ENEMY_KINDS.map((kind) => ({
            name: ENEMIES[kind].name,
            picture: <Art sprite={ENEMY_ART[kind]} className="size-14" />,
            facts: [HABITS[kind], `${ENEMIES[kind].health} health`, `${ENEMIES[kind].points} points`],
          }))}
        />
        <p>
          A closing ring shows where each will appear, {SPAWN.warningSeconds}&nbsp;s ahead. They come ever
          thicker, with a lull every {WAVE.seconds}&nbsp;s. The map in the corner shows them all.
        </p>
      </Topic>
      <Topic title="Keep the multiplier">
        <p>
          A kill scores its points times your multiplier, and every kill but a Mine’s raises that by 1. Any
          touch costs 1 health and puts it back to 1; you are then safe for {SHIP.safeSeconds}&nbsp;s.
        </p>
      </Topic>
    </>
  );
}
