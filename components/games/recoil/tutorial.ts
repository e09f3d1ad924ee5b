import type { Lesson, Tutorial } from '@/components/shell/tutorial/lesson';
import { distance } from '@/game/engine/math';
import type { Event } from '@/game/recoil/commands';
import type { State } from '@/game/recoil/state';
import { keepSafe, keepTargets } from './practice';

const HOW = { keys: 'Hold the mouse button or an arrow key', touch: 'Lean the stick', pad: 'Lean a stick' };

const lessons: Lesson<State, Event>[] = [
  {
    title: 'Shoot to move',
    Text: ({ device }) => `${HOW[device]} to fire. The ship flies the other way.`,
    highlight: ['stick'],
    isDone: ({ ship, world }) => distance(ship, { x: world.width / 2, y: world.height / 2 }) > 200,
  },
  {
    title: 'Coast',
    Text: () => 'Let go, and the ship drifts to a stop.',
    isDone: ({ ship }) => ship.aim === null && Math.hypot(ship.vx, ship.vy) < 0.5,
  },
  {
    title: 'Hit a target',
    Text: () => 'Destroy a red Mine. Do not back into one.',
    beforeTick: (state) => keepTargets(state, 'mine', 2, 170),
    isDone: (_, events) => events.some(({ type }) => type === 'killed'),
  },
  {
    title: 'Build the multiplier',
    Text: () => 'Seekers come to you, so firing at them also backs you away. Reach ×4 without a touch.',
    beforeTick: (state) => keepTargets(state, 'seeker', 1, 330),
    isDone: ({ multiplier }) => multiplier >= 4,
  },
  {
    title: 'Collect',
    Text: () =>
      'Kills leave gold shards, which are worth far more. Fire away from one to fly to it before it fades.',
    beforeTick: (state) => keepTargets(state, 'seeker', Number(state.shards.length === 0), 330),
    isDone: (_, events) => events.some(({ type }) => type === 'collected'),
  },
];

export const tutorial: Tutorial<State, Event> = {
  changes: {},
  beforeTick: keepSafe,
  lessons,
  farewell: 'Each corner of the ship takes any of four weapons. Try them on the range in building mode.',
};
