import type { Command } from 'commander';
import {
  addAllowHostOption,
  addStoreOption,
  addWeightsOption,
  repeated,
  type StoreFlags,
  type WeightsFlags,
} from '../options.ts';

interface McpFlags extends StoreFlags, WeightsFlags {
  domain?: string[];
  allowHost?: string[];
}

export function addMcpCommand(program: Command): void {
  const command = program
    .command('mcp')
    .description('serve the Model Context Protocol on standard input and output')
    .option('--domain <folder>', 'also serve this domain of your own (repeatable)', repeated);
  addStoreOption(addWeightsOption(addAllowHostOption(command, 'the tools'))).action(
    async ({ db, weights, domain, allowHost }: McpFlags) => {
      const { serveMcp } = await import('../../mcp/serve-mcp.ts');
      await serveMcp({ db, weights, domains: domain, allowHosts: allowHost });
    },
  );
}
