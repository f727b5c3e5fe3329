import { Command } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { addCopyCommand } from './commands/copy.ts';
import { addCorpusCommand } from './commands/corpus.ts';
import { addCrawlCommand } from './commands/crawl.ts';
import { addDatasetCommands } from './commands/datasets.ts';
import { addDemoCommand } from './commands/demo.ts';
import { addDiscoverCommand } from './commands/discover.ts';
import { addDomainCommand } from './commands/domain.ts';
import { addDuplicatesCommand } from './commands/duplicates.ts';
import { addEvalCommand } from './commands/eval.ts';
import { addExtractCommand } from './commands/extract.ts';
import { addImportCommand } from './commands/import.ts';
import { addJobsCommand } from './commands/jobs.ts';
import { addMarketCommand } from './commands/market.ts';
import { addMcpCommand } from './commands/mcp.ts';
import { addQueryCommand } from './commands/query.ts';
import { addRatesCommand } from './commands/rates.ts';
import { addServeCommand } from './commands/serve.ts';
import { addStatusCommand } from './commands/status.ts';
import { addTrainCommand } from './commands/train.ts';
import { addWatchCommand } from './commands/watch.ts';
import { addWorkerCommand } from './commands/worker.ts';
import { addWrappersCommand } from './commands/wrappers.ts';
import { addPluginOption } from './plugin-option.ts';
import { print } from './print.ts';

export function createProgram(): Command {
  const program = new Command('polyglean')
    .description(packageJson.description)
    .version(packageJson.version)
    .showHelpAfterError('Add --help for usage.')
    .configureOutput({ writeOut: print })
    .exitOverride();

  // A command's file imports its heavy modules inside its action, so that each command loads only its own.
  addDemoCommand(program);
  addExtractCommand(program);
  addImportCommand(program);
  addDiscoverCommand(program);
  addCrawlCommand(program);
  addStatusCommand(program);
  addDatasetCommands(program);
  addQueryCommand(program);
  addRatesCommand(program);
  addMarketCommand(program);
  addDuplicatesCommand(program);
  addWatchCommand(program);
  addServeCommand(program);
  addMcpCommand(program);
  addWorkerCommand(program);
  addJobsCommand(program);
  addCopyCommand(program);
  addDomainCommand(program);
  addCorpusCommand(program);
  addTrainCommand(program);
  addEvalCommand(program);
  addWrappersCommand(program);
  addPluginOption(program);
  return program;
}
