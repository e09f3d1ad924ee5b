import { launchOptions } from './chromium';
import { test } from './player';
import { playWholeGame } from './whole-game';

test.use({ launchOptions: launchOptions('--disable-3d-apis') });

test.use({ reducedMotion: 'no-preference' });

test('a whole game without WebGL', ({ page }) => playWholeGame(page, 'svg'));
