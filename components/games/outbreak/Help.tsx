import type { ReactElement } from 'react';
import { Gallery, Topic } from '@/components/shell/help/parts';
import { Art } from '@/components/stage/ArtSheet';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { ELEMENTS, nameOf, type Shield, SHIELDS } from '@/game/elements/elements';
import { ENRAGE_TICKS } from '@/game/outbreak/boss/fight';
import { POINTS } from '@/game/outbreak/hits';
import { MAX_INFECTION } from '@/game/outbreak/measures';
import { CHARGING_MULTIPLIER } from '@/game/outbreak/shields';
import { BASE_TUNING as RULES } from '@/game/outbreak/tuning';
import { UPGRADE_IDS, UPGRADES } from '@/game/outbreak/upgrades';
import { BLENDER_ICON, SHIELD_ICONS } from '../elements/icons';
import { MoleculeIcon } from './art/icons';
import { PIECES } from './art/pieces';
import { SEEDER } from './art/seeder';
import { SERPENT } from './art/serpent';
import { UpgradeIcon } from './art/UpgradeIcon';
import { WARDEN } from './art/warden';

const SHIELD_FACTS: Record<Shield, string> = {
  eta: 'Flies through everything, and takes each match on its way',
  lota: 'Turns toward a match',
  theta: 'Splits in three. The outer two match anything',
  zeta: 'Arcs to two neighbours of any element',
};

export function Help(): ReactElement {
  return (
    <>
      <Topic title="Aim, and keep the chain">
        <div className="flex justify-around rounded-xl bg-night/60 p-2">
          {ELEMENTS.map((element) => (
            <MoleculeIcon key={element} element={element} className="size-14" />
          ))}
        </div>
        <p>
          An atom takes a molecule of its own element, and is stopped by any other. To find a clear line,
          move, swap to your next atom, or bank off a wall, which counts double.
        </p>
        <p>
          Each hit raises the multiplier, up to ×{RULES.maxMultiplier}, and a miss halves it. A hit runs along
          bonds through its own element, and scores {POINTS.molecule} times the square of how many it takes.
        </p>
      </Topic>
      <Topic title="Hold back the infection">
        <Gallery
          items={[
            {
              name: 'Blocker',
              picture: <Art sprite={PIECES.blocker} className="size-14" />,
              facts: ['Stops atoms, and explodes where it lands'],
            },
            {
              name: 'Powerup',
              picture: <Art sprite={PIECES.powerup} className="size-14" />,
              facts: ['Stand under it, then fire it at a blocker or at armour'],
            },
            {
              name: 'Blender',
              picture: <Art sprite={BLENDER_ICON} className="size-14" />,
              facts: [`${RULES.blenderSize} catches make a wild atom, which takes a whole cluster`],
            },
          ]}
        />
        <p>
          A molecule that lands adds {RULES.landingHarm} to the infection, and a blast that reaches you adds{' '}
          {RULES.blastHarm}. A wave in which nothing lands cures {RULES.cleanWaveCure}. At {MAX_INFECTION} the
          run is over.
        </p>
      </Topic>
      <Topic title="Shields">
        <Gallery
          items={SHIELDS.map((shield) => ({
            name: nameOf(shield),
            picture: <Art sprite={SHIELD_ICONS[shield]} className="size-12" />,
            facts: [SHIELD_FACTS[shield]],
          }))}
        />
        <p>
          From ×{CHARGING_MULTIPLIER} up, every {RULES.chargeHits} hits earn a charge, for each shield in
          turn. One atom can wear all four.
        </p>
      </Topic>
      <Topic title="Three ships">
        <Gallery
          items={[
            {
              name: 'The Seeder',
              picture: <Art sprite={SEEDER.hull} className="size-20" />,
              facts: ['Two pods, then an armoured core'],
            },
            {
              name: 'The Warden',
              picture: <Art sprite={WARDEN.icon} className="size-20" />,
              facts: ['Its pods wheel out of reach. Leave the lane of its beam'],
            },
            {
              name: 'The Serpent',
              picture: <Art sprite={SERPENT.head} className="size-20" />,
              facts: ['Dies from the tail up. Its head changes element'],
            },
          ]}
        />
        <p>
          One ends each act of four waves. A quick kill scores more, and after{' '}
          {ENRAGE_TICKS / TICKS_PER_SECOND}&nbsp;s a ship leaks infection. Beat the third to cure Earth.
        </p>
      </Topic>
      <Topic title="Upgrades">
        <p>Pick one of three after each wave. Those of one colour work best together.</p>
        <ul className="grid gap-x-3 gap-y-1.5 sm:grid-cols-2">
          {UPGRADE_IDS.map((id) => (
            <li key={id} className="flex items-center gap-2 text-xs leading-tight text-dim">
              <UpgradeIcon id={id} className="size-8" />
              <span>
                <b className="font-display text-sm text-ink">{UPGRADES[id].name}</b> {UPGRADES[id].text}
              </span>
            </li>
          ))}
        </ul>
      </Topic>
    </>
  );
}
