import type { GameDefinition } from '@/game/engine/definition';
import { codeInReplayId } from '@/lib/formats/challenges';
import { linkTo, linkToCampaign } from '@/lib/formats/config-link';
import type { Setup } from '@/lib/formats/setup';

/** The page that a game was started from, as far as its setup tells. */
export function wayOutOf(game: GameDefinition, setup: Setup): { href: string; label: string } {
  const code = codeInReplayId('level', setup.ghost);
  if (code) return { href: `/level/${code}`, label: 'Level page' };
  if (setup.level) return { href: linkToCampaign(game, setup.rulesVersion), label: 'Map' };
  return { href: linkTo('build', game, setup), label: setup.isBuilt ? 'Edit' : 'Change game' };
}
