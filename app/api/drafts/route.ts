import { documentRoutes } from '@/lib/server/http/document-routes';

export const GET = documentRoutes('drafts').list;
