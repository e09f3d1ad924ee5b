// The outcomes that Outbreak is tuned to, in bots' play. It fails if one does not hold.
import { TOOLS } from '@/game/outbreak/bot/skills';
import { UPGRADE_IDS, UPGRADES } from '@/game/outbreak/upgrades';
import { median } from '../../game/bot-play';
import { BLIND_WAYS, blindPlayer, botRun, playRun } from '../../game/outbreak/players';

const SEEDS = Array.from({ length: 30 }, (_, index) => index + 1);
const scoreOf = (runs) => median(runs.map(({ score }) => score));
const shareOf = (runs, holds) => runs.filter(holds).length / runs.length;
const percent = (share) => `${Math.round(100 * share)} %`;
const runsOf = (skill, options = undefined) => SEEDS.map((seed) => botRun(skill, seed, options));

function report(holds, text) {
  console.log(`${holds ? 'holds' : 'FAILS'}  ${text}`);
  if (!holds) process.exitCode = 1;
}

const [novice, regular, expert] = ['novice', 'regular', 'expert'].map((skill) => runsOf(skill));
const usual = scoreOf(regular);

const blind = BLIND_WAYS.map((way) => SEEDS.map((seed) => playRun(blindPlayer(way), seed)));
const blindScore = Math.max(...blind.map(scoreOf));
const blindWave = Math.max(...blind.map((runs) => median(runs.map(({ wave }) => wave))));
report(
  blindScore < 0.15 * usual && blindWave <= 4,
  `The best of ${blind.length} blind ways: ${blindScore}, ${percent(blindScore / usual)} of the regular; out in wave ${blindWave}`,
);

const scores = [novice, regular, expert].map(scoreOf);
report(
  scores[1] >= 2 * scores[0] && scores[2] >= 2 * scores[1],
  `Novice : regular : expert: ${scores.join(' : ')}`,
);

const cures = [novice, regular, expert].map((runs) => shareOf(runs, ({ isCured }) => isCured));
const seesBoss = shareOf(novice, ({ wave }) => wave >= 4);
report(
  cures[0] < 0.05 && seesBoss >= 0.7 && cures[1] >= 0.2 && cures[1] <= 0.5 && cures[2] > 0.8,
  `Earth is cured in ${cures.map(percent).join(', ')}; the novice sees the first boss in ${percent(seesBoss)}`,
);

const bare = scoreOf(runsOf('regular', { build: [] }));
for (const [tool, score] of [
  ...TOOLS.map((without) => [without, scoreOf(runsOf('regular', { without }))]),
  ['upgrades', bare],
])
  report(score <= 0.9 * usual, `The regular without ${tool}: ${percent(1 - score / usual)} lower`);

const firstCatches = ['novice', 'regular', 'expert'].map((skill) =>
  median(
    SEEDS.map((seed) => {
      let first;
      botRun(skill, seed, {
        changes: { acts: 1 },
        onEvent: ({ type }, { tick }) => type === 'hit' && (first ??= tick),
      });
      return first / 60;
    }),
  ),
);
report(
  Math.max(...firstCatches) <= 4,
  `The first catch comes after ${firstCatches.map((each) => each.toFixed(1)).join(', ')} s`,
);

// An upgrade is tried alone, then with the rest of its family, and then so by the expert, until it helps.
for (const id of UPGRADE_IDS) {
  const alone = scoreOf(runsOf('regular', { build: [id] })) / bare;
  const family = UPGRADE_IDS.filter(
    (other) => other !== id && UPGRADES[other].family === UPGRADES[id].family,
  );
  const gainIn = (skill) =>
    scoreOf(runsOf(skill, { build: [...family, id] })) / scoreOf(runsOf(skill, { build: family }));
  let best = alone;
  let text = `${UPGRADES[id].name}: × ${alone.toFixed(2)} alone`;
  for (const skill of ['regular', 'expert']) {
    if (best >= 1.03) break;
    best = gainIn(skill);
    text += `, × ${best.toFixed(2)} in the ${skill}'s ${UPGRADES[id].family} build`;
  }
  report(alone < 2 && best >= 1.03, text);
}
