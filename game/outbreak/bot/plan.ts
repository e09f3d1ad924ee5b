import { clamp } from '../../engine/math';
import type { Command } from '../commands';
import { FIELD, SHOOTER } from '../measures';
import { rehearse } from '../rehearsal';
import type { Atom, State } from '../state';
import { Judge } from './judge';
import type { Skill, Tool } from './skills';
import { aimWith, type Use, usesFor } from './tools';

const STANDS = [SHOOTER.halfWidth, 205, FIELD.width / 2, 545, FIELD.width - SHOOTER.halfWidth];
/** What a walk across the whole field costs, and the share of the next shot's worth that counts. */
const WALKING = 2.5;
const FORESIGHT = 0.7;
/** A shot that is worth this much needs no tool. */
const GOOD_ENOUGH = 14;

export interface Plan {
  stand: number;
  presses: Command[];
  degrees: number;
  worth: number;
  use?: Use;
}

/** Where to stand and what to press for the next shot. `lacks` tells what it cannot or does not think to use. */
export function planShot(state: State, skill: Skill, lacks: (tool: Tool) => boolean): Plan {
  const { shooter, loaded, next, shotsLeft, tuning } = state;
  const judge = new Judge(state, skill);
  const canSwap = !lacks('swapping') && (shotsLeft ?? 2) > 1;
  const atoms = canSwap && next.element !== loaded.element ? [loaded, next] : [loaded];
  const pressesFor = (atom: Atom): Command[] => (atom === loaded ? [] : [{ type: 'switch' }]);
  const canWalk = !lacks('moving') && tuning.shooterSpeed > 0;
  const stands = [shooter.x, ...STANDS.filter((x) => canWalk && Math.abs(x - shooter.x) > 50)];
  const walkTo = (x: number): number =>
    x === shooter.x ? 0 : 0.3 + (WALKING * Math.abs(x - shooter.x)) / FIELD.width;

  let plans = stands
    .flatMap((stand) =>
      atoms.flatMap((atom) =>
        judge
          .aimsFrom(stand, atom)
          .slice(0, 2)
          .map(({ degrees, worth }) => ({
            atom,
            stand,
            degrees,
            presses: pressesFor(atom),
            worth: worth - walkTo(stand) - (atom === loaded ? 0 : 0.1),
          })),
      ),
    )
    .sort((a, b) => b.worth - a.worth);
  const plain = plans[0]?.worth ?? 0;
  if (skill.plans)
    plans = plans
      .slice(0, 4)
      .map((plan) => {
        const { atom, stand, degrees, worth } = plan;
        const { after } = rehearse(state, degrees, {
          loaded: atom,
          isPowerupLoaded: false,
          shooter: { ...shooter, x: stand },
        });
        const later = new Judge(after, skill).aimsFrom(stand, atom === loaded ? next : loaded)[0]?.worth ?? 0;
        return { ...plan, worth: worth + FORESIGHT * clamp(later, 0, 30) };
      })
      .sort((a, b) => b.worth - a.worth);

  let best: Plan = { stand: shooter.x, presses: [], degrees: 0, ...plans[0], worth: plain };
  const any = { ...loaded, isFragment: true as const };
  for (const atom of plain < GOOD_ENOUGH ? atoms : [])
    for (const use of usesFor(state, atom)) {
      // Which atom is loaded matters only to a shield.
      if (lacks(use.tool) || (atom !== loaded && use.press.type !== 'shield')) continue;
      const { degrees, worth } = aimWith(state, judge, skill, use, atom, any);
      if (worth - use.price > best.worth)
        best = {
          stand: shooter.x,
          presses: [...pressesFor(atom), use.press],
          degrees,
          worth: worth - use.price,
          use,
        };
    }
  return best;
}

/** A last look just before the shot, since the sky and the shooter have moved. */
export function finalAim(state: State, skill: Skill, { use, degrees }: Plan): number | undefined {
  const { shooter, loaded } = state;
  const judge = new Judge(state, skill);
  if (use) {
    const bare = { ...loaded, shields: [] };
    const aim = aimWith(state, judge, skill, { ...use, atom: use.atom && loaded }, bare, {
      ...bare,
      isFragment: true,
    });
    return aim.worth > 0 ? aim.degrees : undefined;
  }
  const aims = judge.aimsFrom(shooter.x, loaded);
  const meant = aims.find((each) => Math.abs(each.degrees - degrees) <= 3 && each.worth > 0);
  return (skill.plans && meant ? meant : aims[0])?.degrees;
}
