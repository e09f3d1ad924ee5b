import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactElement, ReactNode } from 'react';

/** Leads to the sign-in page, which then leads to `returnTo`, or back to the address of the moment. */
export function SignInLink(props: {
  className: string;
  returnTo?: string;
  children: ReactNode;
}): ReactElement {
  const { returnTo, ...link } = props;
  const router = useRouter();
  const go = (event: { preventDefault(): void }): void => {
    event.preventDefault();
    router.push(
      `/sign-in?${new URLSearchParams({ callbackUrl: returnTo ?? location.pathname + location.search })}`,
    );
  };
  return <Link href="/sign-in" onNavigate={go} {...link} />;
}
