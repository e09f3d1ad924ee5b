import { rules } from './rules';
import { firstRules } from './v1/rules';

export const outbreak: typeof rules = { ...rules, olderRules: { 1: firstRules } };
