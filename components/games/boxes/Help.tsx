import type { ReactElement } from 'react';
import { Gallery, Topic } from '@/components/shell/help/parts';
import { Art } from '@/components/stage/ArtSheet';
import { BASE_HEALTH } from '@/game/boxes/bases';
import { TELEPORT_BASES } from '@/game/boxes/computer/conqueror';
import { LIMITS } from '@/game/boxes/config';
import { type Kind, KINDS, TRAITS } from '@/game/boxes/kinds';
import { BASE_SALARY, LEAST_SALARY, QUICK_SALARY, SALARY_TICKS, UPKEEP } from '@/game/boxes/salary';
import { OBSTACLE_KINDS } from '@/game/boxes/state';
import { LEAD_POINTS } from '@/game/boxes/versions';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { Slab } from './art/Slab';
import { BOX_ART } from './art/sprites';
import { STATISTICS } from './hud/Statistics';
import { CHARACTERS, LIMIT_MEANINGS, LIMIT_NAMES } from './words';

function factsOf(kind: Kind): string[] {
  const { cost, population, health, armour, damage } = TRAITS[kind];
  return [
    CHARACTERS[kind],
    `$${cost}, population ${population}`,
    `${health} health`,
    armour ? `${armour} armour` : 'No armour',
    damage ? `${damage} damage` : 'No attack',
  ];
}

const OBSTACLES = OBSTACLE_KINDS.flatMap((kind) =>
  [false, true].map((isDestructible) => ({
    name: `${isDestructible ? 'Light' : 'Dark'} ${kind === 'block' ? 'block' : 'patch'}`,
    picture: (
      <svg aria-hidden viewBox="-10 -10 80 65" className="h-16 rounded-lg bg-[#1c403c]">
        <Slab kind={kind} area={{ left: 0, top: 0, right: 60, bottom: 45 }} isDestructible={isDestructible} />
      </svg>
    ),
    facts: isDestructible
      ? ['Drawn while running', 'Boxes wear it away']
      : ['Drawn while stopped', 'Indestructible'],
  })),
);

function Terms({ terms }: { terms: [name: string, meaning: string][] }): ReactElement {
  return (
    <dl className="flex flex-wrap gap-x-5">
      {terms.map(([name, meaning]) => (
        <div key={meaning} className="flex gap-2">
          <dt className="font-bold whitespace-nowrap">{name}</dt>
          <dd className="text-dim">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Help(): ReactElement {
  return (
    <>
      <Topic title="Buy the counter">
        <Gallery
          items={KINDS.map((kind) => ({
            name: TRAITS[kind].name,
            picture: <Art sprite={BOX_ART[0][kind]} className="size-14" />,
            facts: factsOf(kind),
          }))}
        />
        <p>
          A box appears at your cursor and attacks the nearest enemy once a second, for double damage against
          the kind that it beats, and half against the kind that beats it. One bought close to an enemy takes
          a moment to arrive. Everyone is paid every {SALARY_TICKS / TICKS_PER_SECOND} s while the battle
          runs: ${QUICK_SALARY} in a Quick Game, where the first to 500 kills wins. Each population over{' '}
          {UPKEEP.free} takes 1&nbsp;% of that as upkeep.
        </p>
      </Topic>
      <Topic title="Shape the field">
        <Gallery items={OBSTACLES} />
        <p>
          Boxes go round blocks, which also stop shots, and cross slow patches at a quarter of their speed. A
          match in which anything was drawn is not ranked.
        </p>
      </Topic>
      <Topic title="Standard Game">
        <p>
          Buy a box on a free base to take it, or let your boxes knock down a base’s {BASE_HEALTH} health.
          Your salary is ${LEAST_SALARY}, plus ${BASE_SALARY[4]}, ${BASE_SALARY[5]} or ${BASE_SALARY[48]} for
          each base in a game of 4, 5 or 48. Hold {TELEPORT_BASES} of the 48, and computers teleport their
          armies onto you.
        </p>
        <Terms terms={LIMITS.map((limit) => [LIMIT_NAMES[limit], LIMIT_MEANINGS[limit]])} />
      </Topic>
      <Topic title="The statistics panel">
        <Terms terms={STATISTICS.map(({ short, meaning }) => [short, meaning])} />
        <p>
          An Armored box has a kill value of 2, and any other 1. Playing alone, you score your kill value and,
          for a win, {LEAD_POINTS} for each kill of your lead.
        </p>
      </Topic>
    </>
  );
}
