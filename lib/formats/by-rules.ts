import type { OneOrMore } from '@/game/engine/match';
import type { RunSummary } from './api';

/**
 * Groups runs that share one config object, as those in a stored list do, so that what depends on the rules alone is
 * worked out once for thousands. Equal configs may still be in groups of their own.
 */
export function byRules(runs: readonly RunSummary[]): OneOrMore<RunSummary>[] {
  const groups = new Map<object, [RunSummary, ...RunSummary[]][]>();
  for (const run of runs) {
    const sharing = groups.get(run.config) ?? [];
    const group = sharing.find(
      ([{ game, rulesVersion }]) => game === run.game && rulesVersion === run.rulesVersion,
    );
    if (group) group.push(run);
    else groups.set(run.config, [...sharing, [run]]);
  }
  return [...groups.values()].flat();
}
