import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addBoardFlags, commandLine, seconds } from './flags.js';

/** Every command's arguments and help. What a command runs is imported only when it is chosen. */
export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)('mastermind/package.json') as { version: string };
  const program = new Command('mastermind')
    .description('Mastermind in both roles, and a referee for your own programs.')
    .version(version)
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'mastermind:')) })
    .exitOverride();
  addExamples(program, {
    play: 'break a secret code',
    solve: 'think of a code, and have it broken',
    'score 1122 1213 --explain': 'see why a guess earns its feedback',
    'arena --bot "python3 bot.py"': 'rank your own strategy',
    'help arena': "a command's flags and examples",
  });
  for (const addCommand of [addScore, addCheckScorer, addCopy]) addCommand(program);
  return program;
}

function addScore(program: Command): void {
  const command = program
    .command('score')
    .description('print the feedback that a guess earns')
    .argument('<secret>')
    .argument('<guess>')
    .option('--explain', 'say why, peg by peg')
    .action(async (secret, guess, flags) => (await import('./commands/score.js')).run(secret, guess, flags));
  addExamples(addBoardFlags(command), {
    'score 5512 1122': 'prints ox: one black, one white',
    'score 0022 0241 --colors 10 --explain': 'another board, with the reasons',
  });
}

function addCheckScorer(program: Command): void {
  const command = program
    .command('check-scorer')
    .description('test your own feedback routine on every pair of codes')
    .argument('<command>', 'reads lines of "SECRET GUESS", prints the feedback for each', commandLine)
    .option('--timeout <seconds>', 'the longest wait for an answer', seconds, 30)
    .action(async (line, flags) => (await import('./commands/check-scorer.js')).run(line, flags));
  addExamples(addBoardFlags(command), {
    'check-scorer "python3 score.py"': 'every classic pair',
    'check-scorer ./score --colors 3': 'a quick look',
  });
}

function addCopy(program: Command): void {
  const command = program
    .command('copy')
    .description('copy a whole store, even one in use, into an empty one')
    .argument('<from>', 'a SQLite path or a postgres:// URL')
    .argument('<to>', 'likewise')
    .action(async (from, to) => (await import('./commands/copy.js')).run(from, to));
  addExamples(command, {
    'copy data/mastermind.db backup.db': 'a backup',
    'copy backup.db postgres://localhost/games': 'the move to PostgreSQL',
  });
}

function addExamples(command: Command, examples: Record<string, string>): void {
  const width = Math.max(...Object.keys(examples).map((line) => line.length));
  const lines = Object.entries(examples).map(([line, what]) => `  mastermind ${line.padEnd(width)}  ${what}`);
  command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}
