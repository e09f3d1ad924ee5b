import type { Skill } from '@/game/island/skill';

export const SKILL_LABELS: Record<keyof Skill, string> = {
  rivalDrawWait: 'Draw wait, s',
  rivalPlaceWait: 'Place wait, s',
  rivalSendWait: 'Send wait, s',
  rivalSpeed: 'Speed, % of yours',
  rivalHighChance: 'High cards, %',
  rivalGarrison: 'Fills a town to',
  rivalAttack: 'Attacks with',
};

export function whyNoAttack(who: string, { rivalGarrison, rivalAttack }: Skill): string {
  return `${who} will attack only where it is sure to win: it fills a town to ${rivalGarrison}, but attacks with ${rivalAttack}.`;
}
