import { z } from '@hono/zod-openapi';

const commaList = z.string().transform((text) => text.split(',').filter(Boolean));

/** Who an answer is for. What a request leaves out comes from the profile, and then from the language's custom. */
export const readerParameters = z.object({
  language: z.string().max(35).optional().describe('A tag such as el, zh-Hant or en-US'),
  currency: z.string().length(3).optional(),
  units: commaList.optional().describe('Preferred units, such as mi,sqft'),
  profile: z.string().optional(),
});

export type ReaderParameters = z.infer<typeof readerParameters>;
