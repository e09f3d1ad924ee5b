import { createBot } from '@/game/outbreak/bot/bot';
import { SKILLS } from '@/game/outbreak/bot/skills';
import { outbreak } from '@/game/outbreak/definition';
import { gainUpgrade } from '@/game/outbreak/run';
import { UPGRADE_IDS } from '@/game/outbreak/upgrades';

/** Plays a run to its end. With `build`, it starts with just those upgrades and is offered no others. */
export function playRun(decide, seed, { build = undefined, changes = {}, onEvent = () => {} } = {}) {
  const state = outbreak.create(outbreak.config.parse(changes), seed);
  for (const id of build ?? []) gainUpgrade(state, id);
  if (build) state.upgrades = [...UPGRADE_IDS];
  while (!state.ending) outbreak.step(state, decide(state), (event) => onEvent(event, state));
  return state;
}

export const botRun = (skill, seed, { without = undefined, ...options } = {}) =>
  playRun(createBot(seed, SKILLS[skill], without), seed, options);

/** Never looks at the sky. It stands or paces, holds or sweeps its aim, fires at a steady rate, and mashes every button. */
export function blindPlayer({ x, degrees, sweep, ticks }) {
  const buttons = [
    ...['eta', 'lota', 'theta', 'zeta'].map((shield) => ({ type: 'shield', shield })),
    { type: 'blend' },
  ];
  return ({ tick, shooter }) => {
    const stand = x ?? (tick % 180 < 90 ? 0 : 750);
    const direction = Math.abs(stand - shooter.x) < 8 ? 0 : Math.sign(stand - shooter.x);
    const aim = { type: 'aim', degrees: Math.round(degrees + sweep * Math.sin(tick / 37)) };
    return [
      { type: 'move', direction },
      ...(tick % ticks ? [] : [aim, ...buttons, { type: 'fire' }, { type: 'pick', index: 0 }]),
    ];
  };
}

export const BLIND_WAYS = [42, 200, 375, undefined].flatMap((x) =>
  [
    [0, 0],
    [20, 0],
    [45, 0],
    [60, 0],
    [70, 0],
    [78, 0],
    [0, 30],
    [0, 70],
    [55, 20],
  ].flatMap(([degrees, sweep]) => [1, 45].map((ticks) => ({ x, degrees, sweep, ticks }))),
);
