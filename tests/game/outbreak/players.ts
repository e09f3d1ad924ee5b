import { matches } from '@/game/outbreak/atoms';
import { createBot } from '@/game/outbreak/bot/bot';
import { SKILLS } from '@/game/outbreak/bot/skills';
import { outbreak } from '@/game/outbreak/definition';
import { forecast, obstaclesOf, targetOf } from '@/game/outbreak/forecast';
import { UPGRADE_IDS } from '@/game/outbreak/upgrades';

/** Plays a run or a level to its end. Without upgrades, it is offered none. */
export function playRun(
  decide,
  seed,
  { game = outbreak, hasUpgrades = true, changes = {}, onEvent = () => {}, onTick = undefined } = {},
) {
  const state = game.create(game.config.parse(changes), seed);
  if (!hasUpgrades) state.upgrades = [...UPGRADE_IDS];
  const emit = (event) => onEvent(event, state);
  while (!state.ending) {
    game.step(state, decide(state), emit);
    onTick?.(state);
  }
  return state;
}

export const botRun = (skill, seed, { without = undefined, ...options } = {}) =>
  playRun(createBot(seed, SKILLS[skill], without), seed, options);

const BUTTONS = [
  ...['eta', 'lota', 'theta', 'zeta'].map((shield) => ({ type: 'shield', shield })),
  { type: 'blend' },
];
const PICK = { type: 'pick', index: 0 };
const shot = (degrees) => [
  { type: 'aim', degrees: Math.max(-80, Math.min(80, Math.round(degrees))) + 0 },
  { type: 'fire' },
];
const walkTo = ({ shooter }, x) => {
  const direction = Math.abs(x - shooter.x) < 8 ? 0 : Math.sign(x - shooter.x);
  return direction === shooter.direction ? [] : [{ type: 'move', direction }];
};
const degreesTo = ({ shooter }, { x, y }) => (Math.atan2(x - shooter.x, 930 - y) * 180) / Math.PI;

/** Never looks at the sky. It stands or paces, holds or sweeps its aim, fires at a steady rate, and mashes every button. */
export function blindPlayer({ x, degrees, sweep, ticks }) {
  return (state) => [
    ...walkTo(state, x ?? (state.tick % 180 < 90 ? 0 : 750)),
    ...(state.tick % ticks ? [] : [...BUTTONS, ...shot(degrees + sweep * Math.sin(state.tick / 37)), PICK]),
  ];
}

// prettier-ignore
const BLIND_AIMS = [[0, 0], [20, 0], [45, 0], [60, 0], [70, 0], [78, 0], [0, 30], [0, 70], [55, 20]];
export const BLIND_WAYS = [42, 200, 375, undefined].flatMap((x) =>
  BLIND_AIMS.flatMap(([degrees, sweep]) => [6, 45].map((ticks) => ({ x, degrees, sweep, ticks }))),
);

/** Each straight aim that would hit something with an atom, and what it would hit. */
function clearShots(state, atom) {
  const obstacles = obstaclesOf(state);
  return Array.from({ length: 161 }, (_, index) => index - 80).flatMap((degrees) => {
    const target = targetOf(state, atom, forecast(state, obstacles, state.shooter.x, degrees, 0));
    return target ? [{ degrees, target }] : [];
  });
}

/** Fires once in `ticks`, when its last shot has landed, as `choose` says. */
const steady = (ticks, choose) => (state) => {
  if (state.phase === 'choosing') return [PICK];
  const isReady =
    state.tick >= Math.max(state.shooter.readyAt, state.shooter.firedAt + ticks, state.phaseAt + 54);
  return state.phase === 'playing' && isReady && state.shots.length === 0 ? choose(state) : [];
};

/** With perfect aim and a clear line, swapping where that finds one. With none, it fires into the wall. */
const clearMatch = (ticks, rank, buttons = []) =>
  steady(ticks, (state) => {
    for (const [atom, swap] of [
      [state.loaded, []],
      [state.next, [{ type: 'switch' }]],
    ]) {
      const shots = clearShots(state, atom).sort((a, b) => rank(b.target, state) - rank(a.target, state));
      const best = shots.filter(({ target }) => target === shots[0].target);
      if (best.length > 0) return [...swap, ...buttons, ...shot(best[best.length >> 1].degrees)];
    }
    return shot(80);
  });

export const lowestMatch = (ticks) => clearMatch(ticks, ({ y }) => y);
export const LOWEST_RATES = [18, 45, 90];

const topMatch = ({ molecules, loaded }) =>
  molecules.filter((each) => each.y > 0 && matches(loaded, each)).sort((a, b) => a.y - b.y)[0];

/** Ways to play with little thought, which the rules were not tuned against. */
export const LAZY_WAYS = {
  'Clicks the highest match, whatever is in the way': () =>
    steady(40, (state) => shot(degreesTo(state, topMatch(state) ?? { x: 375, y: 0 }))),
  'The same, and presses every button': () =>
    steady(40, (state) => [...BUTTONS, ...shot(degreesTo(state, topMatch(state) ?? { x: 375, y: 0 }))]),
  'Shoots the nearest clear match, and presses every button': () =>
    clearMatch(40, ({ x, y }, { shooter }) => -Math.hypot(x - shooter.x, y - 930), BUTTONS),
  'Shoots the highest clear match, from the middle': () => clearMatch(60, ({ y }) => -y),
  'Fires under each anchor in turn, from a wall': () => {
    const fire = steady(30, (state) => {
      const { x, y } = state.anchors[state.tally.shots % state.anchors.length] ?? { x: 375, y: 200 };
      return shot(degreesTo(state, { x, y: y + 65 }));
    });
    return (state) => [...walkTo(state, 42), ...fire(state)];
  },
  'Heaps up wrong atoms for ten shots, then shoots the lowest match': () => {
    const [heap, reap] = [steady(20, () => shot(0)), lowestMatch(30)];
    return (state) => (state.tally.shots % 20 < 10 ? heap : reap)(state);
  },
};
