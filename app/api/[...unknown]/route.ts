import { ApiError } from '@/lib/formats/api';
import { route } from '@/lib/server/http/route';

const refuse = route(async () => {
  throw new ApiError(404, 'not_found', 'The API has no such route.');
});

export { refuse as DELETE, refuse as GET, refuse as PATCH, refuse as POST, refuse as PUT };
