import type { Tool } from '@/game/banana/state';

export const TOOL_NAMES: Record<Tool, string> = { spoke: 'Chisel', ring: 'Grinder', colour: 'Magnet' };
