import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { SignInPage } from '@/components/shell/account/SignInPage';
import { outsideProviders } from '@/lib/server/accounts/providers';
import { allowsSignUp } from '@/lib/server/settings';

export const metadata: Metadata = { title: 'Sign in' };

export default async function SignIn({
  searchParams,
}: {
  searchParams: Promise<{ error?: string }>;
}): Promise<ReactElement> {
  const { error } = await searchParams;
  const providers = outsideProviders().map(({ id, name }) => ({ id, name }));
  return <SignInPage providers={providers} failure={error} canSignUp={allowsSignUp('password')} />;
}
