import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import type { Attribute } from '../ontology/types.ts';
import { searchableAttributes } from '../query/syntax.ts';
import { countListings } from '../store/count-listings.ts';
import { Lineage } from '../store/lineage.ts';
import { answer, READS_ONLY } from './answer.ts';
import { domainNamed, type Workspace } from './workspace.ts';

const SHOWN_TERMS = 60;

function described({ name, type, many, units, recurs, terms, names }: Attribute): Record<string, unknown> {
  const values = [...new Set(terms.map(({ id }) => id))];
  return {
    name,
    type,
    ...(many && { many }),
    ...(units.length > 0 && { units }),
    ...(recurs && { mayHavePeriod: true }),
    ...(values.length > 0 && {
      [names || values.length > SHOWN_TERMS ? 'examples' : 'values']: values.slice(0, names ? 12 : SHOWN_TERMS),
    }),
  };
}

export function addDomainTools(server: McpServer, workspace: Workspace): void {
  server.registerTool(
    'list_domains',
    {
      title: 'List domains',
      description:
        'Lists the kinds of record that can be extracted and searched, with the number of stored listings on offer.',
      annotations: READS_ONLY,
    },
    async () => {
      const { domains } = (await workspace.domains()).ontology;
      const counts = workspace.hasStore ? await workspace.withStore((store) => store.read(countListings)) : {};
      const lineage = new Lineage(domains);
      return answer({
        domains: domains.map(({ name, parent, attributes }) => ({
          name,
          narrows: parent,
          listings: lineage.family(name).reduce((sum, member) => sum + (counts[member]?.listings ?? 0), 0),
          attributes: attributes.map((attribute) => attribute.name),
        })),
      });
    },
  );
  server.registerTool(
    'describe_domain',
    {
      title: 'Describe a domain',
      description: 'Gives the attributes that a query on a domain may name, with their types, units and values.',
      inputSchema: { domain: z.string().max(200).describe('A name from list_domains') },
      annotations: READS_ONLY,
    },
    async ({ domain: name }) => {
      const domain = domainNamed((await workspace.domains()).ontology, name);
      return answer({ name, narrows: domain.parent, attributes: searchableAttributes(domain).map(described) });
    },
  );
}
