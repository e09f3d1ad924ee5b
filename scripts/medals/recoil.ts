import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { recordOf } from '@/game/engine/lists';
import { distance, type Point } from '@/game/engine/math';
import { createRandom, nextBetween, nextIndex } from '@/game/engine/random';
import type { Command } from '@/game/recoil/commands';
import { type Quadrant, QUADRANTS } from '@/game/recoil/config';
import type { Body, Enemy, State } from '@/game/recoil/state';
import { type Weapon, WEAPON_IDS, WEAPONS } from '@/game/recoil/weapons';
import type { Lineup, Player } from './players';

function fourOf(weapon: Weapon): Record<Quadrant, Weapon> {
  return recordOf(QUADRANTS, () => weapon);
}

interface Skill {
  /** Between two changes of aim. */
  thinkTicks: number;
  /** Degrees either way. */
  tremor: number;
  /** It fears most whatever will be nearest this many ticks from now. */
  foresight: number;
  /** Where it flies between threats. It finds far enemies on the minimap. */
  goal: 'middle' | 'corner' | 'enemies';
}

/** Pixels, as for the game's own bot. */
const SIGHT = 380;

function headingTo(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
}

function after({ x, y, vx, vy }: Body, ticks: number): Point {
  return { x: x + vx * ticks, y: y + vy * ticks };
}

function threatOf({ ship, enemies }: State, foresight: number): Enemy | undefined {
  const nearness = (enemy: Enemy): number =>
    distance(ship, enemy) + 2 * distance(after(ship, foresight), after(enemy, foresight));
  return enemies
    .filter((enemy) => distance(ship, enemy) <= SIGHT)
    .sort((a, b) => nearness(a) - nearness(b))[0];
}

/** At the worst threat, or else so that the kick carries it where it likes to be. */
function chooseAim(state: State, weapon: Weapon, skill: Skill): number | undefined {
  const { ship, world } = state;
  const threat = threatOf(state, skill.foresight);
  if (threat) {
    const flight =
      weapon === 'laser' ? 0 : (distance(ship, threat) * TICKS_PER_SECOND) / WEAPONS[weapon].speed;
    return headingTo(ship, after(threat, flight));
  }
  const centre = { x: world.width / 2, y: world.height / 2 };
  if (skill.goal === 'corner') return headingTo(ship, centre);
  const [prey] = state.enemies
    .filter(({ kind }) => kind === 'oblivious' || kind === 'layer')
    .sort((a, b) => distance(ship, a) - distance(ship, b));
  if (skill.goal === 'enemies' && prey) return headingTo(prey, ship);
  return distance(ship, centre) > world.height / 3 ? headingTo(centre, ship) : undefined;
}

function bot(
  name: string,
  [weapon, other = weapon]: [Weapon, Weapon?],
  skill: Skill,
): Player<State, Command> {
  return {
    name,
    style: { northWest: weapon, northEast: other, southEast: weapon, southWest: other },
    create(seed) {
      const random = createRandom(seed, 'bot');
      let thinkAt = 0;
      return (state) => {
        if (state.tick < thinkAt) return [];
        thinkAt = state.tick + skill.thinkTicks + nextIndex(random, 4);
        const aim = chooseAim(state, weapon, skill);
        if (aim === undefined) return state.ship.aim === null ? [] : [{ type: 'coast' }];
        const degrees = Math.round(aim + nextBetween(random, -skill.tremor, skill.tremor) + 360) % 360;
        return [{ type: 'aim', degrees }];
      };
    },
  };
}

/** Holds one aim, or turns it by `turn` degrees six times a second. */
function blind(weapon: Weapon, degrees: number, turn: number): Player<State, Command> {
  return {
    name: `four of ${weapon}, ${turn === 0 ? `held at ${degrees}°` : `spun at ${6 * turn}° a second`}`,
    style: fourOf(weapon),
    create:
      () =>
      ({ tick }) =>
        tick === 0 || (turn !== 0 && tick % 10 === 0)
          ? [{ type: 'aim', degrees: (degrees + (turn * tick) / 10) % 360 }]
          : [],
  };
}

const QUICK = { thinkTicks: 16, tremor: 3, foresight: 15 };
const MASTER = { thinkTicks: 14, tremor: 2, foresight: 15 };

export const recoil: Lineup<State, Command> = {
  bots: (preset) => [
    bot('beginner', ['machine', 'rocket'], { thinkTicks: 45, tremor: 20, foresight: 0, goal: 'middle' }),
    bot('steady', ['laser'], { thinkTicks: 18, tremor: 4, foresight: 15, goal: 'corner' }),
    // A minute is too short to wait for enemies, and a long game too crowded to chase them.
    ...(preset === 'Blitz'
      ? [
          bot('quick', ['laser', 'rocket'], { ...QUICK, goal: 'enemies' }),
          bot('master', ['cannon', 'laser'], { ...MASTER, goal: 'enemies' }),
        ]
      : [
          bot('quick', ['cannon'], { ...QUICK, goal: 'corner' }),
          bot('master', ['cannon'], { ...MASTER, goal: 'corner' }),
        ]),
  ],
  seedCount: 15,
  // A ship in a corner sometimes lasts for half an hour, and scores a hundred times the usual.
  maxSeconds: 360,
  blindWays: () =>
    WEAPON_IDS.flatMap((weapon) => [blind(weapon, 45, 0), blind(weapon, 90, 0), blind(weapon, 0, 45)]),
  outOfBlindReach: 'silver',
};
