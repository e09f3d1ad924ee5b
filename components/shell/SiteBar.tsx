import { useAtomValue } from 'jotai';
import { History, LogIn, Trophy, UserRound } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactElement } from 'react';
import { Mark } from '@/components/ui/Mark';
import { accountAtom } from '@/lib/client/account';
import { SignInLink } from './account/SignInLink';

/** The bar at the top of every page but a game's own. */
export function SiteBar({ leaderboard = '/leaderboard/kuvid' }: { leaderboard?: string }): ReactElement {
  const account = useAtomValue(accountAtom);
  const pathname = usePathname();
  const quiet = 'button button-quiet max-md:px-0 aria-[current=page]:text-ink';
  const linkTo = (href: string): { href: string; className: string; 'aria-current'?: 'page' } => ({
    href,
    className: quiet,
    'aria-current': href.split('?')[0] === pathname ? 'page' : undefined,
  });
  return (
    <nav aria-label="Site" className="mx-auto flex h-13 max-w-[100rem] items-center px-2 sm:px-3 short:h-11">
      <Link href="/" aria-label="KuVid, front page" className={`${quiet} mr-auto font-display text-base`}>
        <Mark className="size-6" />
        <span className="text-ink max-md:hidden">KuVid</span>
      </Link>
      <Link {...linkTo(leaderboard)}>
        <Trophy />
        <span className="max-md:sr-only">Leaderboard</span>
      </Link>
      <Link {...linkTo('/profile')}>
        {account ? <UserRound className="text-accent" /> : <History />}
        <span className="max-w-40 truncate max-md:sr-only">
          {account && <span className="sr-only">Profile: </span>}
          <bdi>{account?.name ?? 'Profile'}</bdi>
        </span>
      </Link>
      {account === null && pathname !== '/sign-in' && (
        <SignInLink className={quiet}>
          <LogIn />
          <span className="max-sm:sr-only">Sign in</span>
        </SignInLink>
      )}
    </nav>
  );
}
