import { z } from '@hono/zod-openapi';

const fallSchema = z
  .object({
    domain: z.string().optional(),
    field: z
      .string()
      .optional()
      .describe('Without one, the figures count listings. With one, they are shares of records'),
    label: z.string().optional().describe("The field's name in the reader's language"),
    usual: z.number(),
    now: z.number(),
    since: z.string(),
  })
  .openapi('Fall');

const reportSchema = z
  .object({
    site: z.string(),
    seed: z.string(),
    state: z.enum(['unfinished', 'limit', 'paused', 'blocked', 'unreachable', 'partial', 'complete']),
    startedAt: z.string(),
    updatedAt: z.string(),
    pages: z.number(),
    waiting: z.number(),
    notModified: z.number(),
    listings: z.number(),
    added: z.number(),
    gone: z.number(),
    harvestRate: z.number(),
    skipped: z.record(z.string(), z.number().optional()),
    note: z.string().optional(),
    falls: z.array(fallSchema),
  })
  .openapi('CrawlReport');

export const jobSchema = z
  .object({
    id: z.number(),
    kind: z.enum(['crawl', 'discover']),
    subject: z.string().describe('The site that is crawled, or the domain whose sites are sought'),
    state: z.enum(['waiting', 'running', 'done', 'stopped', 'failed']),
    startedAt: z.string(),
    endedAt: z.string().optional(),
    errors: z.array(z.string()),
    crawl: reportSchema.optional(),
    discovery: z
      .object({ waiting: z.number(), candidates: z.number(), checked: z.number(), fit: z.number() })
      .optional(),
  })
  .openapi('Job');

const datasetSchema = z
  .object({
    name: z.string(),
    listings: z.number().describe('Those on offer'),
    gone: z.number(),
    domains: z.record(z.string(), z.number()),
    pages: z.number().describe('Kept pages'),
    lastSeen: z.string().optional(),
    crawls: z.array(reportSchema).describe('Newest first. None where it was only imported'),
  })
  .openapi('Dataset');

const foundSiteSchema = z.object({
  name: z.string(),
  url: z.string(),
  domains: z.array(z.string()),
  language: z.string().optional(),
});

export const sourcesSchema = z.object({
  datasets: z.array(datasetSchema),
  discovered: z.array(foundSiteSchema).describe('Fit sites that have not been crawled'),
  canSearch: z.boolean().describe('The server was given a search engine'),
});

export type FallView = z.infer<typeof fallSchema>;
export type ReportView = z.infer<typeof reportSchema>;
export type JobView = z.infer<typeof jobSchema>;
export type DatasetView = z.infer<typeof datasetSchema>;
export type FoundSite = z.infer<typeof foundSiteSchema>;
export type Sources = z.infer<typeof sourcesSchema>;
