import * as z from 'zod';
import { kuvid } from '@/game/kuvid/definition';

/** KuVid with a made-up version 2: things fall twice as fast, and there is a new setting and a new command. */
export const withNewRules = {
  ...kuvid,
  rulesVersion: 2,
  config: kuvid.config.safeExtend({ wind: z.int().default(0) }),
  command: z.union([kuvid.command, z.object({ type: z.literal('wave') })]),
  create(config, seed, rulesVersion = 2) {
    const state = kuvid.create(config, seed);
    return { ...state, stride: state.stride * rulesVersion };
  },
  olderRules: { 1: { config: kuvid.config, command: kuvid.command } },
};
