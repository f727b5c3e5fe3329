import type { Command } from 'commander';
import { addWeightsOption, wholeNumber } from '../options.ts';
import type { DemoFlags } from '../run-demo.ts';
import { portOption } from './serve.ts';

export function addDemoCommand(program: Command): void {
  addWeightsOption(program.command('demo'))
    .description('discover and crawl the bundled sample web, then serve the app on the result')
    .option('--db <file>', 'keep the result in this new store (default: a temporary one)')
    .option('--seed <number>', 'another seed gives other offers (default: 1)', wholeNumber(0))
    .option('--scale <factor>', 'multiplies the size of each site (default: 1)', wholeNumber(1, 10_000))
    .option('--no-browser', 'leave out the site that needs Chromium')
    .option('--no-serve', 'end after a sample query')
    .addOption(portOption())
    .action(async (flags: DemoFlags) => {
      const { runDemo } = await import('../run-demo.ts');
      await runDemo(flags);
    });
}
