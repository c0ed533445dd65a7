import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addBoardFlags } from './flags.js';

/** Every command's arguments and help. What a command runs is imported only when it is chosen. */
export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)('mastermind/package.json') as { version: string };
  const program = new Command('mastermind')
    .description('Mastermind in both roles, and a referee for your own programs.')
    .version(version)
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'mastermind:')) })
    .exitOverride();

  addBoardFlags(program.command('score'))
    .description('print the feedback that a guess earns')
    .argument('<secret>')
    .argument('<guess>')
    .option('--explain', 'say why, peg by peg')
    .action(async (secret, guess, flags) => (await import('./commands/score.js')).run(secret, guess, flags));

  return program;
}
