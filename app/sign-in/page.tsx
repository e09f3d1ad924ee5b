import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { SignInPage } from '@/components/shell/account/SignInPage';
import { pageData } from '@/lib/server/page-data';

export const metadata: Metadata = { title: 'Sign in' };

export default async function SignIn({
  searchParams,
}: {
  searchParams: Promise<{ error?: string }>;
}): Promise<ReactElement> {
  const { error } = await searchParams;
  return <SignInPage {...pageData.signInOptions()} failure={error} />;
}
