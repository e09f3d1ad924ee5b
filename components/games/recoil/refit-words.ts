import type { Refit } from '@/game/recoil/weapons';

export const REFIT_WORDS: Record<Refit, { name: string; gun: string; laser: string }> = {
  rapid: { name: 'Rapid', gun: 'Fires faster, and you fly faster', laser: 'Reaches further' },
  heavy: { name: 'Heavy', gun: 'Big, hard shots, and a steadier ship', laser: 'Burns far hotter' },
  fan: { name: 'Fan', gun: 'One more shot, and a little more kick', laser: 'A far wider beam' },
};
