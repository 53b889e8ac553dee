import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { until } from './until';

export type Environment = Record<string, string | undefined>;

/** A running program, in a process group of its own so that its children end with it. */
export class Program {
  readonly child: ChildProcess;
  /** Everything it has printed, on either stream. */
  output = '';
  #ended = false;

  constructor(
    readonly command: string,
    args: string[],
    env: Environment,
    stdio: StdioOptions = ['ignore', 'pipe', 'pipe'],
  ) {
    // setpriv has the kernel end the program with this process, even if this one is killed outright.
    this.child = spawn('setpriv', ['--pdeathsig', 'KILL', command, ...args], { env, stdio, detached: true });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.output += text;
      });
    }
    this.child.on('error', (error) => {
      this.output += error.message;
      this.#ended = true;
    });
    this.child.on('exit', () => {
      this.kill(); // Its children may have outlived it.
      this.#ended = true;
    });
  }

  /** Waits for the program to print something, and gives the pattern's first group. */
  async printed(pattern: RegExp, timeoutMs?: number): Promise<string> {
    await this.#until(`print ${pattern}`, () => this.#ended || pattern.test(this.output), timeoutMs);
    const match = pattern.exec(this.output);
    if (!match) throw new Error(`${this.command} ended before it was ready:\n${this.output}`);
    return match[1] ?? match[0];
  }

  checkRunning(): void {
    const { exitCode, signalCode } = this.child;
    if (this.#ended)
      throw new Error(`${this.command} has ended (${signalCode ?? exitCode}):\n${this.output.slice(-2000)}`);
  }

  async ended(): Promise<void> {
    await this.#until('end', () => this.#ended);
  }

  kill(): void {
    if (this.#ended || this.child.pid === undefined) return;
    try {
      process.kill(-this.child.pid, 'SIGKILL');
    } catch (error) {
      const alreadyGone = (error as NodeJS.ErrnoException).code === 'ESRCH';
      if (!alreadyGone) throw error;
    }
  }

  #until(action: string, probe: () => boolean, timeoutMs?: number): Promise<true> {
    return until(`${this.command} to ${action}`, probe, { timeoutMs, context: () => this.output.slice(-2000) });
  }
}
