import type { games } from '@/game/registry';
import { banana } from './banana';
import { boxes } from './boxes';
import { island } from './island';
import { kuvid } from './kuvid';
import { outbreak } from './outbreak';
import type { Lineup } from './players';
import { recoil } from './recoil';

export const lineups: Record<keyof typeof games, Lineup> = { kuvid, outbreak, recoil, boxes, island, banana };
