// The outcomes that Outbreak is tuned to, in bots' play. It fails if one does not hold.
// OUTCOMES=skill,guns picks some; all take about an hour.
import { createBot } from '@/game/outbreak/bot/bot';
import { SKILLS, TOOLS } from '@/game/outbreak/bot/skills';
import { outbreak } from '@/game/outbreak/definition';
import { GUN_IDS } from '@/game/outbreak/guns';
import { LEVELS } from '@/game/outbreak/levels';
import { copyOf, rehearse } from '@/game/outbreak/rehearsal';
import { TWIST_IDS } from '@/game/outbreak/settings';
import { THREATS } from '@/game/outbreak/threats';
import { medalSetOf } from '@/lib/formats/awards';
import { median } from '../../game/bot-play';
import {
  BLIND_WAYS,
  blindPlayer,
  botRun,
  LAZY_WAYS,
  LOWEST_RATES,
  lowestMatch,
  playRun,
} from '../../game/outbreak/players';

const numbers = (count, from = 1) => Array.from({ length: count }, (_, index) => from + index);
const SEEDS = numbers(30);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const scoreOf = (runs) => median(runs.map(({ score }) => score));
const shareOf = (all, holds) => all.filter(holds).length / all.length;
const percent = (share) => `${(100 * share).toFixed(share < 0.1 ? 1 : 0)} %`;
const runsOf = (skill, options = undefined, seeds = SEEDS) =>
  seeds.map((seed) => botRun(skill, seed, options));
const isWon = ({ ending }) => ending === 'won';
const isCured = (state) => state.isCured;

let regularRuns;
const usualScore = () => scoreOf((regularRuns ??= runsOf('regular')));

function report(holds, text) {
  console.log(`${holds ? 'holds' : 'FAILS'}  ${text}`);
  if (!holds) process.exitCode = 1;
}

/** How full the field is while the regular plays, where its hits land, and each board's largest catch. */
function watchRegular(games) {
  const [counts, heights, largest] = [[], [], []];
  let most = 0;
  for (const [seed, changes] of games)
    botRun('regular', seed, {
      changes,
      onTick: ({ phase, tick, molecules }) =>
        phase === 'playing' && tick % 6 === 0 && counts.push(molecules.filter(({ y }) => y > 0).length),
      onEvent({ type, y, caught, fallen }) {
        if (type === 'waveCleared') most = void largest.push(most) ?? 0;
        if (type !== 'hit') return;
        heights.push(y);
        most = Math.max(most, caught.length + fallen.length);
      },
    });
  return {
    usual: median(counts),
    empty: shareOf(counts, (count) => count === 0),
    high: shareOf(heights, (y) => y < 250),
    largest: median(largest),
  };
}

/** Plays on to the board's end, but makes no hit that would end it for some seconds. It gives the score then. */
function holdBack(start, seed, seconds) {
  const state = copyOf(start);
  const bot = createBot(seed, SKILLS.expert);
  const endsBoard = (aim) => rehearse(state, aim.degrees).hits.some(({ isLast }) => isLast);
  while (state.phase === 'playing' && !state.ending) {
    const commands = bot(state);
    const aim = commands.find(({ type }) => type === 'aim');
    const holds = aim && state.tick < start.tick + 60 * seconds && endsBoard(aim);
    outbreak.step(
      state,
      commands.filter(({ type }) => !holds || type !== 'fire'),
      () => {},
    );
  }
  return state.score;
}

const OUTCOMES = {
  skill() {
    usualScore();
    const all = [runsOf('novice'), regularRuns, runsOf('expert')];
    const scores = all.map(scoreOf);
    report(
      scores[1] >= 2 * scores[0] && scores[2] >= 2 * scores[1],
      `Novice : regular : expert: ${scores.join(' : ')}`,
    );
    const cures = all.map((runs) => shareOf(runs, isCured));
    const seesShip = shareOf(all[0], ({ wave }) => wave >= 4);
    report(
      cures[0] < 0.05 && seesShip >= 0.7 && cures[1] >= 0.2 && cures[1] <= 0.5 && cures[2] > 0.8,
      `Earth is cured in ${cures.map(percent).join(', ')}; the novice sees the first ship in ${percent(seesShip)}`,
    );
  },

  sky() {
    const levels = numbers(LEVELS.length).flatMap((level) => numbers(3).map((seed) => [seed, { level }]));
    for (const [name, games] of Object.entries({ Runs: SEEDS.map((seed) => [seed, {}]), Levels: levels })) {
      const { usual, empty, high, largest } = watchRegular(games);
      report(
        usual >= 20 && empty < 0.05 && high < 0.5 && largest >= 12,
        `${name}: ${usual} molecules, none for ${percent(empty)}; ${percent(high)} of hits in the top quarter; a board's largest catch is ${largest}`,
      );
    }
  },

  lazy() {
    const play = (create) => SEEDS.map((seed) => playRun(create(), seed));
    const lowest = Math.max(...LOWEST_RATES.map((ticks) => scoreOf(play(() => lowestMatch(ticks)))));
    const later = numbers(45, 16);
    const wins = Math.max(
      ...LOWEST_RATES.map(
        (ticks) =>
          later.filter((level) => isWon(playRun(lowestMatch(ticks), 1, { changes: { level } }))).length,
      ),
    );
    report(
      lowest < usualScore() / 2 && wins < later.length / 4,
      `The lowest match: ${lowest}, ${percent(lowest / usualScore())} of the regular; it wins ${wins} of ${later.length} later levels`,
    );
    const blind = Math.max(...BLIND_WAYS.map((way) => scoreOf(play(() => blindPlayer(way)))));
    report(
      blind < 0.15 * usualScore(),
      `The best of ${BLIND_WAYS.length} blind ways: ${blind}, ${percent(blind / usualScore())} of the regular`,
    );
    const silver = medalSetOf('outbreak', { rulesVersion: 2, config: outbreak.config.parse({}) })?.marks[1];
    for (const [name, create] of Object.entries(LAZY_WAYS)) {
      const runs = play(create);
      const best = Math.max(...runs.map(({ score }) => score));
      report(best < silver, `${name}: ${scoreOf(runs)}, at best ${best}; silver is at ${silver}`);
    }
  },

  chapter() {
    const chances = numbers(15).map(
      (level) => 1 - (1 - shareOf(runsOf('novice', { changes: { level } }), isWon)) ** 3,
    );
    const least = Math.min(...chances);
    report(
      least > 0.9,
      `The novice wins each level of the first chapter within three tries, with a chance of at least ${percent(least)} (level ${chances.indexOf(least) + 1})`,
    );
  },

  /** Seed by seed, as the mean of the logarithms of the ratios, and twice its standard error. */
  tools() {
    const whole = runsOf('regular', undefined, numbers(400));
    for (const tool of process.env.TOOLS?.split(',') ?? [...TOOLS, 'upgrades']) {
      // Lota's worth is within the noise of 100 seeds.
      const seeds = numbers(tool === 'lota' ? 400 : 100);
      const runs = runsOf('regular', tool === 'upgrades' ? { hasUpgrades: false } : { without: tool }, seeds);
      const logs = runs.map(({ score }, index) => Math.log(score / whole[index].score));
      const noise = 2 * Math.sqrt(mean(logs.map((each) => (each - mean(logs)) ** 2)) / logs.length);
      report(
        mean(logs) < -noise,
        `The regular without ${tool}: ${percent(1 - Math.exp(mean(logs)))} lower, give or take ${percent(noise)}`,
      );
    }
  },

  guns() {
    const scoresWith = (changes, seeds) =>
      GUN_IDS.map((gun) => scoreOf(runsOf('regular', { changes: { ...changes, gun } }, seeds)));
    // A run that cures Earth scores far more than one that does not, so a median needs many seeds to settle.
    const scores = scoresWith({}, numbers(200));
    report(Math.max(...scores) <= 1.25 * Math.min(...scores), `${GUN_IDS.join(', ')}: ${scores.join(', ')}`);
    const best = TWIST_IDS.slice(1).map((twist) => {
      const daily = scoresWith({ twist, acts: 1 }, SEEDS);
      return { twist, daily, gun: GUN_IDS[daily.indexOf(Math.max(...daily))] };
    });
    for (const { twist, daily } of best) console.log(`       ${twist}: ${daily.join(', ')}`);
    report(
      GUN_IDS.every((id) => best.some(({ gun }) => gun === id)),
      'Each gun is the best on some twist',
    );
  },

  threats() {
    const curesOf = (skill) =>
      numbers(THREATS.length).map((threat) => shareOf(runsOf(skill, { changes: { threat } }), isCured));
    const [regular, expert] = ['regular', 'expert'].map(curesOf);
    report(
      regular.at(-1) < regular[0] / 2 && expert.at(-1) < expert[0] && expert.at(-1) > 0,
      `Cures at each threat level: the regular ${regular.map(percent).join(', ')}; the expert ${expert.map(percent).join(', ')}`,
    );
  },

  /** From each moment at which the regular fires a board's last shot. The expert holds back, and then finishes. */
  holding() {
    const gains = [];
    for (const seed of SEEDS) {
      const bot = createBot(seed, SKILLS.regular);
      playRun((state) => {
        const commands = bot(state);
        const aim = commands.find(({ type }) => type === 'aim');
        const hits = aim ? rehearse(state, aim.degrees).hits : [];
        const last = hits.find(({ isLast }) => isLast);
        if (last) {
          const prompt = copyOf(state);
          outbreak.step(prompt, commands, () => {});
          while (prompt.phase === 'playing' && !prompt.ending) outbreak.step(prompt, [], () => {});
          // A bank is a better shot, and no gain from waiting, so the prompt one is counted as banked too.
          const points = hits.reduce((sum, hit) => sum + hit.points, 0);
          const score = prompt.score + (last.isBanked ? 0 : points * (state.tuning.bankFactor - 1));
          gains.push(...[5, 20, 60].map((seconds) => holdBack(state, seed, seconds) - score));
        }
        return commands;
      }, seed);
    }
    const better = gains.filter((gain) => gain > 0);
    report(
      better.length === 0,
      `Holding back the last hit for 5, 20 or 60 s scores more in ${better.length} of ${gains.length} tries${better.length ? `: by ${better.join(', ')}` : ''}`,
    );
  },
};

for (const name of process.env.OUTCOMES?.split(',') ?? Object.keys(OUTCOMES)) OUTCOMES[name]();
