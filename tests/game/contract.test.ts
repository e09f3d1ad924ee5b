import { describe, expect, test } from 'vitest';
import { advance, isOver, startPlaythrough, toRecording } from '@/game/engine/playthrough';
import { replay } from '@/game/engine/replay';
import { games } from '@/game/registry';
import { botPlay } from './bot-play';
import { visibleEnd } from './visible';

const throughJson = (data) => JSON.parse(JSON.stringify(data));

describe.each(Object.entries(games))('%s keeps the contract', (id, game) => {
  test('its id is its key, its config is flat, and its presets are valid', () => {
    expect(game.id).toBe(id);
    for (const value of Object.values(game.config.parse({})))
      expect(typeof value).toMatch(/number|string|boolean/);
    for (const { changes } of game.presets) expect(game.config.parse(changes)).toMatchObject(changes);
  });

  test('a bot’s game ends within 30 minutes, scores, and replays to the same state', () => {
    const played = botPlay(game, {}, 0xffffffff, { until: 108_000 });
    expect(isOver(played)).toBe(true);
    expect(game.score(played.state)).toBeGreaterThan(0);
    expect(replay(game, throughJson(toRecording(played))).state).toEqual(played.state);
    for (const [, command] of played.commands) expect(game.command.parse(command)).toEqual(command);
  });

  test('its state is plain JSON, which plays on as the original does', () => {
    const original = botPlay(game, {}, 5, { until: 900 });
    const copy = { ...original, state: throughJson(original.state), commands: [], scores: [] };
    const bot = game.createBot(1);
    for (let tick = 0; tick < 600; tick++) {
      const commands = bot(original.state);
      advance(original, commands);
      advance(copy, commands);
    }
    expect(throughJson(copy.state)).toEqual(throughJson(original.state));
  });

  test('seeds differ in what the player sees', () => {
    // With one bot for both, and no look at the random streams, which hold the seed itself.
    const [one, other] = [1, 2].map((seed) => {
      const played = startPlaythrough(game, game.config.parse({}), seed);
      const bot = game.createBot(1);
      while (played.ticks < 1200) advance(played, bot(played.state));
      return visibleEnd(played);
    });
    expect(one).not.toEqual(other);
  });

  test('the bot only reads', () => {
    const played = botPlay(game, {}, 8, { until: 1200 });
    const bot = game.createBot(8);
    for (let tick = 0; tick < 200; tick++) {
      const before = JSON.stringify(played.state);
      const commands = bot(played.state);
      expect(JSON.stringify(played.state)).toBe(before);
      advance(played, commands);
    }
  });

  test('a refused command changes nothing, and gives a reason', () => {
    const { commands } = botPlay(game, {}, 4, { until: 6000 });
    // Each of the bot's commands, and each with its last field taken from the first of its type.
    const candidates = commands.flatMap(([, command]) => {
      const [, first] = commands.find(([, { type }]) => type === command.type);
      return [command, { ...command, ...Object.fromEntries(Object.entries(first).slice(-1)) }];
    });
    const distinct = new Map(candidates.map((command) => [JSON.stringify(command), command]));
    const { state } = botPlay(game, {}, 4, { until: 1 });
    let refusals = 0;
    for (const command of distinct.values()) {
      const tried = throughJson(state);
      const idle = throughJson(state);
      const events = [];
      game.step(tried, [command], (event) => events.push(event));
      game.step(idle, [], () => {});
      const refusal = events.find(({ type }) => type === 'refused');
      if (!refusal) continue;
      refusals++;
      expect(refusal.reason).toMatch(/\w+ \w+/);
      expect(tried).toEqual(idle);
    }
    expect(refusals).toBeGreaterThan(0);
  });
});
