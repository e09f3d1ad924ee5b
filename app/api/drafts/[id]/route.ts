import { documentRoutes } from '@/lib/server/http/document-routes';

export const { GET, PUT, DELETE } = documentRoutes('drafts');
