import { useAtomValue } from 'jotai';
import { CircleHelp, History, Images, Joystick, LogIn, Settings, Trophy, UserRound } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { type ReactElement, use, useState } from 'react';
import { Mark } from '@/components/ui/Mark';
import { onDemand } from '@/components/ui/on-demand';
import { accountAtom } from '@/lib/client/account';
import { SignInLink } from './account/SignInLink';
import { ViewContext } from './view';

// Dialogs are loaded on demand, which keeps a page's first download small.
const SettingsDialog = onDemand(async () => (await import('./settings/SettingsDialog')).SettingsDialog);

/** The bar at the top of every page but a game's own. `query` is of the game at hand, which its links then keep to. */
export function SiteBar({
  query = '',
  hasBoard = true,
}: {
  query?: string;
  hasBoard?: boolean;
}): ReactElement {
  const account = useAtomValue(accountAtom);
  const id = use(ViewContext)?.game.id ?? 'kuvid';
  const pathname = usePathname();
  const [showsSettings, setShowsSettings] = useState(false);
  const quiet =
    'button button-quiet shrink-0 px-2.5 max-md:flex-col max-md:gap-0 max-md:px-0.5 max-md:text-[11px] max-md:[&>svg.lucide]:size-5 aria-[current=page]:text-ink';
  const linkTo = (
    href: string,
  ): { href: string; className: string; prefetch: false; 'aria-current'?: 'page' } => ({
    href,
    className: quiet,
    prefetch: false,
    'aria-current': href.split('?')[0] === pathname ? 'page' : undefined,
  });
  // On the front page itself it loads afresh, so that the form is cleared with the address, and Back restores both.
  const Home = pathname === '/' ? 'a' : Link;
  return (
    <nav aria-label="Site" className="mx-auto flex h-13 max-w-[100rem] items-center px-1 sm:px-3 short:h-11">
      <Home href="/" aria-label="KuVid, front page" className={`${quiet} mr-auto font-display text-base`}>
        <Mark className="size-6" />
        <span className="text-ink max-lg:hidden">KuVid</span>
      </Home>
      <Link {...linkTo('/arcade')}>
        <Joystick />
        Arcade
      </Link>
      <Link {...linkTo('/gallery')}>
        <Images /> Gallery
      </Link>
      <Link {...linkTo(`/help/${id}${query}`)}>
        <CircleHelp />
        Help
      </Link>
      <Link {...linkTo(`/leaderboard/${id}${hasBoard ? query : ''}`)}>
        <Trophy />
        Leaderboard
      </Link>
      <button className={quiet} onClick={() => setShowsSettings(true)}>
        <Settings />
        Settings
      </button>
      <Link {...linkTo('/profile')}>
        {account ? <UserRound className="text-accent" /> : <History />}
        <span className="max-w-36 truncate max-md:max-w-16 max-[22.5rem]:max-w-10">
          {account && <span className="sr-only">Profile: </span>}
          <bdi>{account?.name ?? 'Profile'}</bdi>
        </span>
      </Link>
      {account === null && pathname !== '/sign-in' && (
        <SignInLink className={`${quiet} max-[22.5rem]:hidden`}>
          <LogIn />
          Sign in
        </SignInLink>
      )}
      {showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}
    </nav>
  );
}
