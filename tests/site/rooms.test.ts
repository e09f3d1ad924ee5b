import { setTimeout as sleep } from 'node:timers/promises';
import { describe, test } from 'vitest';
import { hashOf } from '@/game/engine/hash';
import { progressOf } from '@/game/engine/match';
import { rank } from '@/game/engine/ranking';
import { parseRecording } from '@/game/engine/recording';
import { replay } from '@/game/engine/replay';
import { games } from '@/game/registry';
import { Guest, makeRoom, until } from '../server/room-client';
import { freshStorage, startSite } from '../server/site';
import { slowLink } from '../server/slow-link';

async function host({ onTestFinished }, count, env = {}) {
  const storage = await freshStorage();
  onTestFinished(storage.remove);
  const sites = await Promise.all(Array.from({ length: count }, () => startSite({ ...storage.env, ...env })));
  onTestFinished(() => Promise.all(sites.map((site) => site.stop())));
  const enter = async (...given) => {
    const guest = await Guest.enter(...given);
    onTestFinished(() => guest.close());
    return guest;
  };
  return { sites, enter, env: storage.env };
}

const SPRINT = { game: 'kuvid', seed: 3, config: { difficulty: 'hard', seconds: 24, cure: 50 } };
const rival = (seed) => games.kuvid.race.createRival({ rival: 'hard' }, seed);

async function expectTrueResult(expect, players, playing) {
  const rounds = await Promise.all(playing);
  const truth = players.map(({ match }) => progressOf(match.own.playthrough));
  for (const { entrants, ranking } of rounds) {
    expect(entrants.map(({ forfeit, result }) => forfeit ?? result.score)).toEqual(
      truth.map(({ score }) => score),
    );
    expect(ranking).toEqual(rank(truth));
  }
  return rounds[0];
}

describe.concurrent('rooms', { timeout: 120_000 }, () => {
  test('players on two instances share one, and killing its owner mid-round forfeits no one', async (context) => {
    const { expect, onTestFinished } = context;
    const {
      sites: [owner, other],
      enter,
    } = await host(context, 2);
    const code = await makeRoom(owner, SPRINT);
    // As a proxy does, this sends its player to whichever instance is up.
    const target = { port: owner.port };
    const balanced = await slowLink(target, 0);
    onTestFinished(balanced.close);
    const players = [await enter(balanced, code), await enter(other, code), await enter(other, code)];
    const spectator = await enter(other, code);
    await spectator.send({ type: 'watch', isWatching: true });
    await players[0].send({ type: 'start' });
    const playing = players.map((player, index) => player.play(1, rival(index)));
    await until(() => spectator.room.round);
    spectator.follow([0, 1, 2]);
    await until(() => spectator.logs[0]?.throughTick > 600);
    const { epoch } = spectator.room;
    await owner.stop('SIGKILL');
    target.port = other.port;

    await expectTrueResult(expect, players, playing);
    await until(() => spectator.room.round.ranking);
    expect(spectator.room.epoch).toBeGreaterThan(epoch);
    expect(spectator.logs.map(({ commands }) => commands)).toEqual(
      players.map(({ match }) => match.own.playthrough.commands),
    );
  });

  test('a server that stalls for 25 s, and whose clock is set back, forfeits no one', async (context) => {
    const setBack = "const now = Date.now; process.on('SIGUSR2', () => { Date.now = () => now() - 30_000; })";
    const {
      sites: [site],
      enter,
    } = await host(context, 1, {
      NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(setBack)}`,
    });
    const code = await makeRoom(site, { ...SPRINT, config: { ...SPRINT.config, seconds: 32 } });
    const players = [await enter(site, code), await enter(site, code)];
    await players[0].send({ type: 'start' });
    const playing = players.map((player, index) => player.play(1, rival(index)));
    await until(() => players[0].clock > 60);
    process.kill(site.pid, 'SIGUSR2');
    await until(() => players[0].clock > 180);
    process.kill(site.pid, 'SIGSTOP');
    await sleep(25_000);
    process.kill(site.pid, 'SIGCONT');
    await expectTrueResult(context.expect, players, playing);
  });

  test('with 150 ms of delay, jitter, a 10 s drop and a reload, four at a table end in the same state', async (context) => {
    const { expect, onTestFinished } = context;
    const {
      sites: [site],
      enter,
    } = await host(context, 1);
    const code = await makeRoom(site, {
      game: 'boxes',
      isTable: true,
      seed: 2,
      config: { mode: 'standard', killLimit: 45 },
    });
    const links = await Promise.all([0, 1, 2, 3].map(() => slowLink(site, 150)));
    onTestFinished(() => links.forEach((link) => link.close()));
    const players = [];
    for (const link of links) players.push(await enter(link, code));
    const play = (seat) => {
      let count = 0;
      const place = { type: 'point', seat, x: 450 + 100 * seat, y: 300 };
      return players[seat].play(1, () =>
        count++ % 12 ? [] : [place, { type: 'buy', seat, kind: 'regular' }],
      );
    };
    await players[0].send({ type: 'start' });
    const playing = [0, 1, 2, 3].map(play);

    await until(() => players[0].clock > 120);
    links[1].cut(true);
    await sleep(10_000);
    links[1].cut(false);
    players[2].close();
    players[2] = await enter(links[2], code, { token: players[2].identity.token });
    playing[2] = play(2);
    expect(players[2].room.round.ranking).toBeUndefined();

    const rounds = await Promise.all(playing);
    const { recording } = (await players[0].fetchRound()).body;
    const truth = replay(games.boxes, parseRecording(games.boxes, recording));
    expect(truth.state.players.every(({ spawned }) => spawned > 10)).toBe(true);
    expect(rounds[0].ranking.places[truth.state.ending.winner]).toBe(1);
    expect(players.map(({ match }) => [hashOf(match.own.state), match.driftCount])).toEqual(
      Array(4).fill([hashOf(truth.state), 0]),
    );
  });
});
