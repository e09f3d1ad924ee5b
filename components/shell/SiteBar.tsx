import { useAtomValue } from 'jotai';
import {
  CircleHelp,
  History,
  Images,
  Joystick,
  LogIn,
  Menu,
  Settings,
  Trophy,
  UserRound,
} from 'lucide-react';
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
const Dialog = onDemand(async () => (await import('@/components/ui/Dialog')).Dialog);

/** Whose help and leaderboard a page leads to, if it is no game's own. */
const MAIN_GAME = 'outbreak';

const IN_BAR =
  'button button-quiet shrink-0 px-2.5 max-lg:flex-col max-lg:gap-0 max-lg:px-2 max-lg:text-[11px] max-lg:[&>svg.lucide]:size-5 aria-[current=page]:text-ink';
const IN_MENU = 'button min-h-13 justify-start';

/**
 * The bar at the top of every page but a game's own. A narrow screen has some of it in a menu. `query` is of the game at
 * hand, which its links then keep to.
 */
export function SiteBar({
  query = '',
  hasBoard = true,
}: {
  query?: string;
  hasBoard?: boolean;
}): ReactElement {
  const account = useAtomValue(accountAtom);
  const game = use(ViewContext)?.game;
  const id = game?.id ?? MAIN_GAME;
  const pathname = usePathname();
  const [dialog, setDialog] = useState<'menu' | 'settings'>();
  const places = [
    { name: 'Arcade', Icon: Joystick, href: '/arcade', isFirst: false },
    { name: 'Gallery', Icon: Images, href: '/gallery', isFirst: !game },
    { name: 'Help', Icon: CircleHelp, href: `/help/${id}${query}`, isFirst: Boolean(game) },
    {
      name: 'Leaderboard',
      Icon: Trophy,
      href: `/leaderboard/${id}${hasBoard ? query : ''}`,
      isFirst: Boolean(game),
    },
  ];
  const linkTo = (
    href: string,
    className: string,
  ): { href: string; className: string; prefetch: false; 'aria-current'?: 'page' } => ({
    href,
    className,
    prefetch: false,
    'aria-current': href.split('?')[0] === pathname ? 'page' : undefined,
  });
  const settings = (className: string): ReactElement => (
    <button className={className} onClick={() => setDialog('settings')}>
      <Settings /> Settings
    </button>
  );
  const signIn = (className: string): ReactElement | false =>
    account === null &&
    pathname !== '/sign-in' && (
      <SignInLink className={className}>
        <LogIn /> Sign in
      </SignInLink>
    );

  return (
    <nav
      aria-label="Site"
      className="relative z-10 mx-auto flex h-13 w-full max-w-[100rem] items-center justify-end px-1 sm:px-3 short:h-11"
    >
      {pathname !== '/' && (
        <Link href="/" aria-label="KuVid, front page" className={`${IN_BAR} mr-auto font-display text-base`}>
          <Mark className="size-6" />
          <span className="text-ink max-lg:hidden">KuVid</span>
        </Link>
      )}
      {places.map(({ name, Icon, href, isFirst }) => (
        <Link key={name} {...linkTo(href, isFirst ? IN_BAR : `${IN_BAR} compact:hidden`)}>
          <Icon /> {name}
        </Link>
      ))}
      {settings(`${IN_BAR} compact:hidden`)}
      <Link {...linkTo('/profile', IN_BAR)}>
        {account ? <UserRound className="text-accent" /> : <History />}
        <span className="max-w-36 truncate max-md:max-w-16">
          {account && <span className="sr-only">Profile: </span>}
          <bdi>{account?.name ?? 'Profile'}</bdi>
        </span>
      </Link>
      {signIn(`${IN_BAR} compact:hidden`)}
      <button className={`${IN_BAR} roomy:hidden`} onClick={() => setDialog('menu')}>
        <Menu /> Menu
      </button>
      {dialog === 'menu' && (
        <Dialog title="Menu" onClose={() => setDialog(undefined)}>
          <div className="grid grid-cols-2 gap-1.5">
            {places.map(({ name, Icon, href }) => (
              <Link key={name} {...linkTo(href, IN_MENU)} onClick={() => setDialog(undefined)}>
                <Icon /> {name}
              </Link>
            ))}
            {settings(IN_MENU)}
            {signIn(IN_MENU)}
          </div>
        </Dialog>
      )}
      {dialog === 'settings' && <SettingsDialog onClose={() => setDialog(undefined)} />}
    </nav>
  );
}
