import { counted } from '../../core/words.js';
import { copyStore } from '../../store/copy.js';

export async function run(from: string, to: string): Promise<void> {
  const { players, games, guesses } = await copyStore(from, to);
  console.log(
    `Copied ${counted(games, 'game')}, ${counted(guesses, 'guess', 'guesses')} and ${counted(players, 'player')}.`,
  );
}
