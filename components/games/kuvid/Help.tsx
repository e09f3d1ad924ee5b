import type { ReactElement } from 'react';
import { Gallery, Topic } from '@/components/shell/help/parts';
import { Art } from '@/components/stage/ArtSheet';
import type { SpriteArt } from '@/components/stage/sprite-art';
import { recipe } from '@/game/kuvid/blender';
import { type Config, configSchema } from '@/game/kuvid/config';
import { type Element, ELEMENTS, nameOf, rankOf, type Shield, SHIELDS } from '@/game/elements/elements';
import { ZIG_ZAG_FROM } from '@/game/kuvid/falling';
import { bareAtom, NUCLEI } from '@/game/kuvid/isotopes';
import { AIM_STEP, FULL_HEALTH, LAST_BOUNCE, SIZE } from '@/game/kuvid/measures';
import { type Attack, ATTACKS, DRAG_SECONDS, JAM_SECONDS } from '@/game/kuvid/race/kinds';
import { SHIELD_SHARE, SHIELD_SPEED } from '@/game/kuvid/shields';
import { CRATES } from './art/crates';
import { SHIELD_ICONS } from '../elements/icons';
import { ATOMS, BLOCKERS, moleculeOf, POWERUPS } from './art/pieces';
import { blockerName, powerupName } from './names';

const DEFAULTS: Config = configSchema.parse({});
const percent = (share: number): string => `${Math.round(share * 100)}%`;

const SHIELD_EFFECT: Record<Shield, string> = {
  eta: `|n − p| ÷ p of the gap, or ${percent(SHIELD_SHARE.balancedEta)} if n = p`,
  lota: `${percent(SHIELD_SHARE.lota)} of the gap`,
  theta: `${SHIELD_SHARE.theta.map(percent).join(' to ')} of the gap, by luck`,
  zeta: `${percent(SHIELD_SHARE.balancedZeta)} of the gap, but only if n = p`,
};

const ATTACK_EFFECT: Record<Attack, string> = {
  jam: `No firing for ${JAM_SECONDS} s`,
  drag: `Half speed for ${DRAG_SECONDS} s`,
  meteor: 'A blocker overhead',
};

function Pair({ first, second }: { first: SpriteArt; second: SpriteArt }): ReactElement {
  return (
    <span className="flex items-center">
      <Art sprite={first} className="size-9" />
      <span aria-hidden className="text-dim">
        →
      </span>
      <Art sprite={second} className="size-14" />
    </span>
  );
}

function pathOf(element: Element): string {
  const from = ZIG_ZAG_FROM[element];
  return from === 0
    ? 'Zig-zags all the way'
    : from === 1
      ? 'Falls straight'
      : `Zig-zags from ${percent(from)} down`;
}

function worthOf(element: Element): string {
  const values = NUCLEI[element].neutrons.map((neutrons) => bareAtom(element, neutrons).efficiency);
  return `Scores ${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)}`;
}

function Recipe({ from, to }: { from: Element; to: Element }): ReactElement {
  const { spent, made } = recipe('full', from, to);
  return (
    <li className="flex items-center justify-center gap-1 rounded-xl bg-night/60 py-1 font-display text-base font-bold">
      {spent} <Art sprite={ATOMS[from]} className="size-9" />
      <span className="sr-only">{from}</span> ⇄ {made} <Art sprite={ATOMS[to]} className="size-9" />
      <span className="sr-only">{to}</span>
    </li>
  );
}

export function Help(): ReactElement {
  return (
    <>
      <Topic title="Match the element">
        <Gallery
          items={ELEMENTS.map((element) => ({
            name: nameOf(element),
            picture: <Pair first={ATOMS[element]} second={moleculeOf(DEFAULTS, element)} />,
            facts: [pathOf(element), worthOf(element)],
          }))}
        />
        <p>
          An atom collects a molecule of its own element and passes through the rest. Those that your atom can
          collect wear a ring, and the aim line brightens when a shot would hit. The gun turns in steps of{' '}
          {AIM_STEP}°, and a shot bounces off the walls {LAST_BOUNCE - 1} times. Click or tap a ringed
          molecule, and the gun aims ahead of it for you.
        </p>
      </Topic>
      <Topic title="Blockers and powerups">
        <Gallery
          items={ELEMENTS.map((element) => ({
            name: powerupName(element),
            picture: <Pair first={POWERUPS[element]} second={BLOCKERS[element]} />,
            facts: [`Destroys the blocker ${blockerName(element)}`],
          }))}
        />
        <p>
          A blocker destroys atoms and molecules of its element inside its dotted ring. When it lands, its
          blast reaches {SIZE.blast / SIZE.shooterHeight} times your shooter’s height, and the nearer you are,
          the more of your {FULL_HEALTH} health it takes. Stand under a powerup to catch it, then fire it at a
          blocker of its element.
        </p>
      </Topic>
      <Topic title="Shields">
        <Gallery
          items={SHIELDS.map((shield) => ({
            name: nameOf(shield),
            picture: <Art sprite={SHIELD_ICONS[shield]} className="size-12" />,
            facts: [SHIELD_EFFECT[shield], `Speed × ${SHIELD_SPEED[shield]}`],
          }))}
        />
        <p>
          A catch scores its atom’s efficiency, which depends on the atom’s neutrons (n) and protons (p). Each
          shield closes part of the gap between that and 1, and slows the atom. Stack as many as you like;
          each button shows what it would add. A shielded atom that you switch out waits in stock, where a
          badge counts it.
        </p>
      </Topic>
      <Topic title="The blender">
        <ul className="grid grid-cols-2 gap-1.5 sm:grid-cols-3">
          {ELEMENTS.flatMap((from) =>
            ELEMENTS.slice(rankOf(from)).map((to) => <Recipe key={from + to} from={from} to={to} />),
          )}
        </ul>
        <p>
          Out of one element? Blend lighter atoms into a heavier one, or break one back down. The game runs on
          meanwhile.
        </p>
      </Topic>
      <Topic title="Racing">
        <Gallery
          items={ATTACKS.map((attack) => ({
            name: nameOf(attack),
            picture: <Art sprite={CRATES[attack]} className="size-12" />,
            facts: [ATTACK_EFFECT[attack]],
          }))}
        />
        <p>
          Pick a mode in building mode to race the computer, someone at your keyboard or a friend online. Both
          get the same sky, and the first to collect {DEFAULTS.cure} of each element wins. Catch a white
          crate, then send it to your rival.
        </p>
      </Topic>
      <Topic title="The end, and your score">
        <p>
          The game ends when time is up (after {DEFAULTS.seconds / 60} minutes, unless you change it), your
          health is gone, no molecules are left or your atoms have run out. The clock counts down to the time
          limit or the last molecule’s landing, whichever is sooner.
        </p>
        <p>
          Your score is the sum of the efficiencies collected, plus 1 ÷ the seconds that it took to your last
          catch.
        </p>
      </Topic>
    </>
  );
}
