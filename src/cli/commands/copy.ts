import type { Command } from 'commander';

export function addCopyCommand(program: Command): void {
  program
    .command('copy')
    .description('copy a store whole: to move it between SQLite and PostgreSQL, to back it up, or to restore it')
    .argument('<from>', 'a SQLite file, or postgres://…')
    .argument('<to>', 'a new or empty store of either kind')
    .action(async (source: string, target: string) => (await import('../run-copy.ts')).runCopy(source, target));
}
