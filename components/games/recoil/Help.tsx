import type { ReactElement } from 'react';
import { Gallery, Topic } from '@/components/shell/help/parts';
import { Art } from '@/components/stage/ArtSheet';
import { BOSS } from '@/game/recoil/boss';
import { ENEMIES, ENEMY_KINDS, type EnemyKind, MINE_SECONDS, SHIP } from '@/game/recoil/measures';
import { SHARD } from '@/game/recoil/shards';
import { SPAWN, WAVE } from '@/game/recoil/spawning';
import { REFITS, type Weapon, WEAPON_IDS, WEAPON_NAMES, WEAPONS } from '@/game/recoil/weapons';
import { ENEMY_ART, MARKS, REFIT_ART, WEAPON_ART } from './art';
import { REFIT_WORDS } from './refit-words';
import { CHARACTER } from './build/Loadout';

const HABITS: Record<EnemyKind, string> = {
  seeker: 'Flies straight at you',
  oblivious: 'Keeps its heading',
  layer: `Lays a Mine every ${MINE_SECONDS}\u00a0s`,
  mine: 'Stays put',
  magpie: 'Steals shards, and drops double',
  lancer: 'Charges a ship that lingers',
  guard: 'Shields the Queen',
  queen: 'Open once her Guards are gone',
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
            name: WEAPON_NAMES[weapon],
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
        {[ENEMY_KINDS.slice(0, 4), ENEMY_KINDS.slice(4)].map((kinds) => (
          <Gallery
            key={kinds[0]}
            items={kinds.map((kind) => ({
              name: ENEMIES[kind].name,
              picture: <Art sprite={ENEMY_ART[kind]} className="size-14" />,
              facts: [HABITS[kind], `${ENEMIES[kind].health} health`, `${ENEMIES[kind].points} points`],
            }))}
          />
        ))}
        <p>
          A closing ring shows where each will appear, {SPAWN.warningSeconds}&nbsp;s ahead. They come ever
          thicker, with a lull every {WAVE.seconds}&nbsp;s. A Queen comes every {BOSS.everySeconds}&nbsp;s.
          Shots pass through whatever has a white ring. The map in the corner shows them all.
        </p>
      </Topic>
      <Topic title="Refits">
        <Gallery
          items={REFITS.map((refit) => ({
            name: REFIT_WORDS[refit].name,
            picture: <Art sprite={REFIT_ART[refit]} className="size-14" />,
            facts: [REFIT_WORDS[refit].gun, `Laser: ${REFIT_WORDS[refit].laser.toLowerCase()}`],
          }))}
        />
        <p>
          At each lull, and when a Queen dies, your shards buy a refit if you have enough. Refits go round the
          ship’s corners, three to each, and each costs more than the last. Spending shards takes nothing from
          your score.
        </p>
      </Topic>
      <Topic title="Whirlpools and ice">
        <Gallery
          items={[
            {
              name: 'Whirlpool',
              picture: <Art sprite={MARKS.eye} className="size-14" />,
              facts: [
                'Pulls you to its eye, which burns',
                'Fire at it to get away',
                'Shards there score double',
              ],
            },
            {
              name: 'Ice',
              picture: <Art sprite={MARKS.flake} className="size-14 p-2 text-[#9fe8ff]" />,
              facts: ['You hardly slow down', 'Fire ahead to stop'],
            },
          ]}
        />
      </Topic>
      <Topic title="Collect, and keep the multiplier">
        <p className="flex items-center gap-2">
          <Art sprite={MARKS.shard} className="size-10 shrink-0" />
          <span>
            Kills leave shards, which fade in {SHARD.seconds}&nbsp;s. Each is worth {SHARD.points} times your
            multiplier, so most of a good score comes from flying to them.
          </span>
        </p>
        <p>
          A kill scores its points times your multiplier, and every kill but a Mine’s raises that by 1. Any
          touch costs 1 health and puts it back to 1; you are then safe for {SHIP.safeSeconds}&nbsp;s.
        </p>
      </Topic>
    </>
  );
}
