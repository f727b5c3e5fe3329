import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import type { PageInput } from '../extract/types.ts';
import { readUrl } from '../input/read-url.ts';
import { isFailure } from '../input/source-page.ts';
import { answer, BRIEF_TEXT, fitting, nextOffset, paging, shortened } from './answer.ts';
import type { Workspace } from './workspace.ts';

const MAX_HTML_LENGTH = 10_000_000;
/** Clients give up after a minute. */
const FETCH_MS = 45_000;

const inputSchema = {
  html: z.string().max(MAX_HTML_LENGTH).optional().describe("The page's HTML. Leave it out to have url fetched"),
  url: z
    .url({ protocol: /^https?$/, error: 'Give an http or https address' })
    .optional()
    .describe('With html, where it came from, which completes its links. Alone, a public address to fetch'),
  domain: z
    .string()
    .max(200)
    .optional()
    .describe("Take the page to be of this domain. By default, the page's own is found"),
  ...paging,
};

/** A model may have the address from a page that it read, so it is not trusted as one that the user typed. */
async function fetchPage(url: string, allowHosts: string[] | undefined, cancelled: AbortSignal): Promise<PageInput> {
  const timeout = AbortSignal.timeout(FETCH_MS);
  try {
    for await (const page of readUrl(url, {
      allowHosts,
      isTrusted: false,
      signal: AbortSignal.any([cancelled, timeout]),
    })) {
      if (isFailure(page)) throw new Error(page.error);
      return page;
    }
    throw new Error('it holds no page');
  } catch (error) {
    throw new Error(`${url}: ${timeout.aborted ? 'it took too long' : (error as Error).message}.`, { cause: error });
  }
}

export function addExtractTool(server: McpServer, workspace: Workspace): void {
  server.registerTool(
    'extract_page',
    {
      title: 'Extract a page',
      description:
        'Extracts the normalized records of one web page, a list or a single ad, of any site and language. It runs no ' +
        'JavaScript, follows no links and stores nothing. "next" is the address of the next page of the list.',
      inputSchema,
      annotations: { readOnlyHint: true, openWorldHint: true },
    },
    async ({ html, url, domain: as, limit, offset }, { signal }) => {
      if (html === undefined && url === undefined) throw new Error('Give html or url.');
      const extractor = await workspace.extractor(as);
      // The text is decoded already, whatever charset it declares.
      const input: PageInput =
        html === undefined
          ? await fetchPage(url!, workspace.options.allowHosts, signal)
          : { source: url ?? 'html', url, bytes: Buffer.from(html), encoding: 'utf-8' };
      const {
        records: all,
        url: address,
        language,
        country,
        domain,
        confidence,
        kind,
        next,
      } = extractor.extract({ ...input, wrappers: await workspace.wrappersFor(input) });
      const records = fitting(
        all.slice(offset, offset + limit).map(({ url: link, fields }) => ({ url: link, fields })),
      );
      return answer({
        ...shortened({ url: address, language, country, domain, confidence, kind, next }, BRIEF_TEXT),
        count: all.length,
        records,
        nextOffset: nextOffset(offset, records.length, all.length),
      });
    },
  );
}
