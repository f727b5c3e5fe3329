import type { Command } from 'commander';
import { counted } from '../progress.ts';

export function addDomainCommand(program: Command): void {
  const domain = program.command('domain').description('work on a domain of your own');
  domain
    .command('check')
    .description("validate a domain's files, and give the file and line of each fault")
    .argument('<folder>', 'the folder that holds domain.yaml')
    .action(async (folder: string) => {
      const { loadOntology } = await import('../../ontology/load.ts');
      const { name, attributes, languages } = (await loadOntology([folder])).domains[0]!;
      const lexicons = languages.length > 0 ? `words in ${languages.join(', ')}` : 'no lexicon';
      process.stdout.write(`${name} is valid: ${counted(attributes.length, 'attribute')}, ${lexicons}.\n`);
    });
}
