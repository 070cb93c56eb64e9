// A loopback Discord in this process, and the bot under test in a process of its own.
import { type ChildProcess, execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ChannelType, PermissionFlagsBits } from 'discord-api-types/v10';
import { emojiName, FACES } from '../src/discord/dice-emojis/faces.ts';
import { packagePath } from '../src/package.ts';
import { App } from '../src/practice/app/app.ts';
import { controlsOf, labelOf } from '../src/practice/app/controls.ts';
import type { Channel, Guild, Person } from '../src/practice/loopback/discord-state.ts';
import { type Interaction, isLoading } from '../src/practice/loopback/interactions.ts';
import { Loopback } from '../src/practice/loopback/loopback.ts';
import type { Question, Usage } from './probe.ts';

export const CHRONICLER = pathToFileURL(packagePath('dist/bin/chronicler.js'));
export const BARE_BOT = new URL('./bare-bot.js', import.meta.url);
/** Node's flags on a small host. */
export const SMALL_HEAP = ['--max-old-space-size=256'];

export interface Server {
  guild: Guild;
  channel: Channel;
  /** The first manages the server. */
  people: [Person, Person, Person, Person];
}

interface Size {
  servers: number;
  channels?: number;
  roles?: number;
  emojis?: number;
  /** For Node. */
  flags?: string[];
}

/** On the project's own disk, because a temporary folder may be in memory, where a commit costs nothing. */
export function scratchDatabase(): string {
  mkdirSync(packagePath('bench/dist'), { recursive: true });
  const folder = mkdtempSync(packagePath('bench/dist/data-'));
  process.setMaxListeners(process.getMaxListeners() + 1);
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'chronicler.sqlite');
}

function addServer({ discord }: Loopback, { channels = 2, roles = 2, emojis = 0 }: Size): Server {
  const add = (name: string): Person => discord.addPerson(name);
  const people: Server['people'] = [add('Host'), add('Ana'), add('Ben'), add('Cy')];
  const guild = discord.addGuild(`Server ${discord.guilds.size}`, people);
  discord.addRole(guild, 'Managers', people.slice(0, 1), PermissionFlagsBits.ManageGuild);
  while (guild.roles.length < roles) discord.addRole(guild, `Role ${guild.roles.length}`);
  for (let emoji = 0n; emoji < emojis; emoji++)
    guild.emojis.push({ id: String(BigInt(guild.id) + 1n + emoji), name: `emoji_${emoji}` });
  const parent = discord.addChannel({ guild, name: 'Games', type: ChannelType.GuildCategory });
  const channel = discord.addChannel({ parent, name: 'table' });
  while (guild.channels.length < channels) discord.addChannel({ parent, name: `room-${guild.channels.length}` });
  return { guild, channel, people };
}

/** As at every start but an application's first, which draws and uploads them. */
function addDiceEmojis({ emojis }: Loopback): void {
  for (const [index, face] of FACES.entries()) {
    const id = String(10n ** 18n + BigInt(index));
    emojis.byId.set(id, { id, name: emojiName(face), png: new Uint8Array() });
  }
}

export class Rig {
  readonly loopback: Loopback;
  readonly servers: Server[];
  readonly home: Server;
  readonly path: string;
  readonly env: Record<string, string>;
  private readonly program: URL;
  private readonly flags: string[];
  private child: ChildProcess | undefined;

  private constructor(program: URL, loopback: Loopback, size: Size, path: string) {
    this.program = program;
    this.flags = size.flags ?? [];
    this.loopback = loopback;
    this.path = path;
    addDiceEmojis(loopback);
    this.home = addServer(loopback, size);
    this.servers = [this.home, ...Array.from({ length: size.servers - 1 }, () => addServer(loopback, size))];
    const discord = { DISCORD_TOKEN: loopback.token, DISCORD_API_URL: loopback.apiUrl };
    // The rate limit still counts every request, but is out of reach.
    this.env = { ...discord, DATABASE_PATH: path, RATE_LIMIT: '1000000', BACKUP_DAYS: '0', LOG_LEVEL: 'warn' };
  }

  static async open(program: URL, size: Size, path: string = scratchDatabase()): Promise<Rig> {
    const rig = new Rig(program, await Loopback.start(), size, path);
    await rig.start();
    return rig;
  }

  private async start(): Promise<void> {
    const execArgv = [...this.flags, '--expose-gc', '--import', new URL('./probe.js', import.meta.url).href];
    const child = fork(this.program, ['bot'], { env: this.env, cwd: join(this.path, '..'), execArgv, silent: true });
    this.child = child;
    child.stderr?.pipe(process.stderr);
    child.once('exit', () => {
      if (this.child) throw new Error('The bot under test ended by itself.');
    });
    await new Promise<void>((resolve) =>
      child.stdout?.on('data', (text) => (String(text).includes('is online') ? resolve() : console.error(`${text}`))),
    );
  }

  private async stop(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    if (child?.kill('SIGTERM')) await once(child, 'exit');
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  server(index: number): Server {
    const server = this.servers[index];
    if (!server) throw new Error(`There is no server ${index}.`);
    return server;
  }

  /** Runs the command line on the same database, in its folder. */
  cli(...args: string[]): Promise<unknown> {
    return promisify(execFile)(process.execPath, [fileURLToPath(CHRONICLER), ...args], {
      cwd: join(this.path, '..'),
      env: this.env,
    });
  }

  app(seat: 0 | 1 | 2 | 3, { people, channel }: Server = this.home): App {
    return new App(this.loopback, people[seat], channel);
  }

  /** For a command that answers privately first, and posts its result in the channel. */
  async expectInChannel(interaction: Interaction, expected: RegExp): Promise<void> {
    await interaction.answered;
    await expectSoon(interaction, expected, () =>
      [...this.loopback.messages.posts.values()]
        .map(({ message }) => message)
        .filter(({ id, channel_id }) => channel_id === interaction.channel.id && BigInt(id) > BigInt(interaction.id)),
    );
  }

  async ask(question: Question): Promise<Usage> {
    if (!this.child) throw new Error('The rig is closed.');
    this.child.send(question);
    return (await once(this.child, 'message'))[0];
  }

  async close(): Promise<void> {
    await this.stop();
    await this.loopback.stop();
    const [refused] = this.loopback.refusals;
    if (refused) throw new Error(`Discord would have refused ${refused.request}: ${refused.message}`);
  }
}

async function expectSoon({ command }: Interaction, expected: RegExp, said: () => unknown): Promise<void> {
  for (const deadline = performance.now() + 5000; !expected.test(JSON.stringify(said())); await pause(1))
    if (performance.now() > deadline)
      throw new Error(`${command ?? 'A click'} was answered with ${JSON.stringify(said())}`);
}

/** Waits for the whole answer, and checks it: a refusal would be quicker than the real work. */
export async function expectAnswer(interaction: Interaction, expected: RegExp): Promise<Interaction> {
  const watchdog = setTimeout(() => {
    throw new Error(`${interaction.command ?? 'A click'} got no answer in five minutes.`);
  }, 300_000);
  await interaction.answered;
  while (isLoading(interaction.original)) await pause(1);
  clearTimeout(watchdog);
  const posts = (): unknown => [interaction.original, ...interaction.followUps].map((post) => post?.message);
  await expectSoon(interaction, expected, () => interaction.choices ?? posts());
  return interaction;
}

export function click(app: App, { original }: Interaction, label: RegExp): Interaction {
  const button = controlsOf(original?.message.components ?? []).find(
    (control) => 'label' in control && label.test(labelOf(control)),
  );
  if (!original || !button?.custom_id) throw new Error(`There is no button ${label}.`);
  return app.use(original.message, button.custom_id);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
