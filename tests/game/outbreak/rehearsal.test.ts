import { expect, test } from 'vitest';
import { createBot } from '@/game/outbreak/bot/bot';
import { SKILLS } from '@/game/outbreak/bot/skills';
import { rehearse } from '@/game/outbreak/rehearsal';
import { playRun } from './players';

const outline = ({ volley, caught, fallen }) => [
  volley,
  ...[caught, fallen].map((all) => all.map(({ id }) => id)),
];

test.each([
  { firstAct: 2, acts: 1, threat: 4 },
  { acts: 1, gun: 'skipper', twist: 'downpour' },
])('with %j, the aim line shows what nearly every shot then does, and changes nothing', (changes) => {
  const bot = createBot(1, SKILLS.regular);
  const [shown, done] = [new Map(), new Map()];
  const decide = (state) => {
    const commands = bot(state);
    const aim = commands.find(({ type }) => type === 'aim');
    if (!aim) return commands;
    const before = JSON.stringify(state);
    shown.set(state.tally.shots + 1, rehearse(state, aim.degrees).hits.map(outline));
    expect(JSON.stringify(state)).toBe(before);
    return commands;
  };
  const onEvent = (event) =>
    event.type === 'hit' && done.set(event.volley, [...(done.get(event.volley) ?? []), outline(event)]);
  playRun(decide, 1, { changes, onEvent });

  // It cannot know of what enters the sky, grows or lands while a shot is in the air.
  const same = [...shown].filter(([volley, hits]) => String(hits) === String(done.get(volley) ?? []));
  expect(shown.size).toBeGreaterThan(20);
  expect(same.length / shown.size).toBeGreaterThan(0.9);
});
