import type { ReactElement } from 'react';
import { Gallery, Topic } from '@/components/shell/help/parts';
import { Art } from '@/components/stage/ArtSheet';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { ELEMENTS, nameOf, type Shield, SHIELDS } from '@/game/elements/elements';
import { ENRAGE_TICKS } from '@/game/outbreak/boss/fight';
import { MAX_INFECTION } from '@/game/outbreak/measures';
import { BASE_TUNING as RULES } from '@/game/outbreak/tuning';
import { GUN_IDS, GUNS } from '@/game/outbreak/guns';
import { GOOD_CUT } from '@/game/outbreak/hits';
import { type Strain, STRAINS } from '@/game/outbreak/strains';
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
  lota: 'Flies level with the best match, and turns into it',
  theta: 'Splits in three. The outer two match anything',
  zeta: 'Arcs twice, to the molecules nearby that hold the most',
};

export function Help(): ReactElement {
  return (
    <>
      <Topic title="Find the stem, and cut it">
        <div className="flex justify-around rounded-xl bg-night/60 p-2">
          {ELEMENTS.map((element) => (
            <MoleculeIcon key={element} element={element} strain="plain" className="size-14" />
          ))}
        </div>
        <p>
          An atom takes a molecule of its own element, and all of that element that is bonded to it. Whatever
          then has no way to an anchor falls, and counts double. The aim line rings what you would take, and
          marks in gold what would fall.
        </p>
        <p>
          To reach a stem, step aside, swap to your next atom, or bank off a wall, which doubles the points
          again. A good cut drops {GOOD_CUT} or more, and raises the multiplier, up to ×{RULES.maxMultiplier}.
          Any other shot jolts the lattices down. A wrong atom also sticks where it struck, and halves the
          multiplier.
        </p>
      </Topic>
      <Topic title="Strains">
        <Gallery
          items={(Object.keys(STRAINS) as Strain[]).slice(1).map((strain) => ({
            name: STRAINS[strain].name,
            picture: <MoleculeIcon element="alpha" strain={strain} className="size-14" />,
            facts: [STRAINS[strain].text],
          }))}
        />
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
              facts: ['Stand under it, then fire it through molecules at an anchor, a blocker or a ship'],
            },
            {
              name: 'Blender',
              picture: <Art sprite={BLENDER_ICON} className="size-14" />,
              facts: [`${RULES.blenderSize} catches make a wild atom, which bursts on any molecule`],
            },
          ]}
        />
        <p>
          A molecule that reaches the red line, or a loose one that lands, adds {RULES.landingHarm} to the
          infection, and a blast that reaches you adds {RULES.blastHarm}. A wave in which nothing lands cures{' '}
          {RULES.cleanWaveCure}. At {MAX_INFECTION} the run is over. A level is lost as soon as a lattice
          reaches the line.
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
          Every {RULES.chargeCost} molecules that your good cuts drop earn a charge, for each shield in turn.
          The aim line shows what a shield would do.
        </p>
      </Topic>
      <Topic title="Three ships">
        <Gallery
          items={[
            {
              name: 'The Seeder',
              picture: <Art sprite={SEEDER.hull} className="size-20" />,
              facts: ['Two pods, then its core'],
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
          One ends each act of four waves. It wears lattices as armour, and grows them again. A quick kill
          scores more, and after {ENRAGE_TICKS / TICKS_PER_SECOND}&nbsp;s a ship leaks infection. Beat the
          third to cure Earth.
        </p>
      </Topic>
      <Topic title="Three guns">
        {GUN_IDS.map((id) => (
          <p key={id}>
            <b className="font-display text-ink">{GUNS[id].name}</b> {GUNS[id].text}
          </p>
        ))}
      </Topic>
      <Topic title="Upgrades">
        <p>Pick one of three after each wave but a ship’s. Those of one colour work best together.</p>
        <ul className="grid gap-x-3 gap-y-1.5 sm:grid-cols-2">
          {UPGRADE_IDS.map((id) => (
            <li key={id} className="flex items-center gap-2 text-xs leading-tight text-dim">
              <UpgradeIcon id={id} family={UPGRADES[id].family} className="size-8" />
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
