import * as z from 'zod';
import { surviveTranslation } from '@/lib/client/translation';

// Runs before any schema is made. zod would otherwise probe for `new Function`, which the content security policy reports.
z.config({ jitless: true });

surviveTranslation();
