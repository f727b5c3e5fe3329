import { delimiter } from 'node:path';
import type { Command } from 'commander';
import { usePlugins } from '../plugins/plugins.ts';
import { repeated } from './options.ts';

/** They read no domain. */
const WITHOUT_PLUGINS = ['rates', 'copy', 'jobs'];

/** Gives `--plugin` to the program's commands, and loads what it and the environment name before any of them runs. */
export function addPluginOption(program: Command): void {
  const offer = (command: Command): void => {
    command.option('--plugin <file>', 'load this module, besides those in POLYGLEAN_PLUGINS (repeatable)', repeated);
    command.commands.forEach(offer);
  };
  for (const command of program.commands.filter((one) => !WITHOUT_PLUGINS.includes(one.name()))) {
    offer(command);
    command.hook('preAction', (_, chosen) => {
      const usual = process.env.POLYGLEAN_PLUGINS?.split(delimiter).filter(Boolean) ?? [];
      return usePlugins([...usual, ...(chosen.optsWithGlobals().plugin ?? [])]);
    });
  }
}
