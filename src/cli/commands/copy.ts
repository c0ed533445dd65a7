import { counted, countGuesses } from '../../core/words.js';
import { copyStore } from '../../store/copy.js';

export async function run(from: string, to: string): Promise<void> {
  const { players, games, guesses } = await copyStore(from, to);
  console.log(
    `Copied ${counted(games, 'game')}, ${countGuesses(guesses)} and ${counted(players, 'player')}.`,
  );
}
