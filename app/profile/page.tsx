import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Profile' };

export { ProfilePage as default } from '@/components/shell/profile/ProfilePage';
