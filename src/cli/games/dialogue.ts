import { createInterface, type Interface } from 'node:readline';
import { Transform } from 'node:stream';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { tidy } from '../../core/words.js';

const QUIT = /^(?:quit|q|exit)$/i;

/** The person's side of a game: typed at a terminal, or piped in. */
export class Dialogue {
  /** Prompts are for a person who is looking; a pipe gets only the answers. */
  readonly isLive = process.stdin.isTTY === true && process.stdout.isTTY === true;
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  readonly #interruption = new AbortController();
  #isClosed = false;
  #unread = 0;

  constructor() {
    this.#readline = createInterface({
      input: this.isLive ? process.stdin : process.stdin.pipe(decoder()),
      output: this.isLive ? process.stdout : undefined,
      crlfDelay: Number.POSITIVE_INFINITY,
    });
    // Made at once, so that it keeps the lines that come before they are asked for.
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on('line', () => this.#unread++);
    this.#readline.on('SIGINT', this.#interrupt).on('close', () => {
      this.#isClosed = true;
    });
    process.once('SIGINT', this.#interrupt);
  }

  /** Aborted by Ctrl-C. */
  get signal(): AbortSignal {
    return this.#interruption.signal;
  }

  /** The next line, or undefined once the person has left: by a word, Ctrl-D or Ctrl-C. */
  async ask(prompt: string): Promise<string | undefined> {
    // A prompt that is drawn and never answered is wiped by the next, with whatever was printed in between.
    const isTypedAhead = this.#unread > 0;
    if (this.isLive && !this.#isClosed && !isTypedAhead) {
      this.#readline.setPrompt(prompt);
      this.#readline.prompt(true);
    }
    const { done, value } = await this.#lines.next();
    if (done && this.isLive) console.log();
    if (done || this.signal.aborted) return undefined;
    this.#unread--;
    const line = tidy(value);
    if (this.isLive && isTypedAhead) console.log(prompt + line);
    return QUIT.test(line) ? undefined : line;
  }

  /** All of a pipe, or what a person types up to an empty line. */
  async askForText(request: string): Promise<string> {
    if (this.isLive) console.log(request);
    let text = '';
    for (;;) {
      const line = await this.ask('');
      if (line === undefined || (line === '' && this.isLive)) return text;
      text += `${line}\n`;
    }
  }

  close(): void {
    process.off('SIGINT', this.#interrupt);
    this.#readline.close();
    // A pipe that its writer holds open would keep this process alive.
    process.stdin.destroy();
  }

  readonly #interrupt = (): void => {
    this.#interruption.abort();
    this.#readline.close();
  };
}

/** UTF-8, unless a byte order mark says otherwise, as in a file from Windows PowerShell. */
function decoder(): Transform {
  let text: TextDecoder | undefined;
  return new Transform({
    transform(bytes: Buffer, _, done) {
      text ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
      done(null, text.decode(bytes, { stream: true }));
    },
  });
}
