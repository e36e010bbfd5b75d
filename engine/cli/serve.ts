// `retake serve`: the built game and the relay on one port.

import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { RELAY_PATH } from '../net/address.ts';
import { taggedPages } from '../relay/relay-tag.ts';
import { findOverrun, LOOPBACK, listen, PORT_OPTION, pageUrl, parsePort, serveFiles } from './web-server.ts';

const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** A folder with one of these has a game of its own, or its build. */
const PROJECT_FILES = [
  'index.html',
  'dist/index.html',
  ...['ts', 'mts', 'js', 'mjs'].map((extension) => `vite.config.${extension}`),
];

interface ServeOptions {
  readonly port?: string;
  readonly host: string;
  readonly relayOnly?: boolean;
  readonly proxy?: readonly string[];
  readonly json?: boolean;
}

/** The user's game that `folder` lies in. Retake's own repository is none, nor is a folder that only installs it. */
function findProject(folder: string): string | undefined {
  const file = join(folder, 'package.json');
  if (!existsSync(file)) return dirname(folder) === folder ? undefined : findProject(dirname(folder));
  if (JSON.parse(readFileSync(file, 'utf8')).name === manifest.name) return undefined;

  return PROJECT_FILES.some((name) => existsSync(join(folder, name))) ? folder : undefined;
}

function findBuild(given: string | undefined): string {
  const project = given === undefined ? findProject(process.cwd()) : undefined;
  const folder = given ?? (project && join(project, 'dist'));
  if (folder === undefined) return findOverrun();

  if (existsSync(join(folder, 'index.html'))) return resolve(folder);
  throw new Error(`There is no built game in ${folder}. Run "npm run build", or name the folder that holds the build.`);
}

function serveGame(folder: string): RequestListener {
  const pages = taggedPages(folder);
  const files = serveFiles(folder);

  return (request, response) => pages(request, response, () => files(request, response));
}

const serveNothing: RequestListener = (_request, response) => {
  response.writeHead(404, { 'Content-Type': 'text/plain' }).end(`This is a Retake relay, at ${RELAY_PATH}.\n`);
};

/** The hosts by which the server can be reached, this machine's own first. */
function reachableHosts(host: string): string[] {
  if (!EVERY_ADDRESS.includes(host)) return [host];

  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4');
  return [LOOPBACK, ...outward.map(({ address }) => address)];
}

async function serve(folder: string | undefined, options: ServeOptions): Promise<void> {
  const { host, relayOnly, proxy: proxies = [] } = options;
  const wanted = parsePort(options.port);

  // Node takes an empty host for every address.
  if (host === '') throw new Error('--host is empty. Give an address, or leave it out to serve this machine only.');
  if (relayOnly && folder !== undefined) throw new Error('--relay-only serves no folder. Leave out one of the two.');
  for (const proxy of proxies) if (!isIP(proxy)) throw new Error(`--proxy takes an IP address, not "${proxy}".`);

  const server = createServer(relayOnly ? serveNothing : serveGame(findBuild(folder)));
  const { mountRelay } = await import('../relay/mount.ts');
  mountRelay(server, { proxies });

  const port = await listen(server, host, wanted);
  const [url, ...others] = reachableHosts(host).map((name) => pageUrl(name, port));
  const relay = new URL(RELAY_PATH, url.replace('http', 'ws')).href;
  if (options.json) return console.log(JSON.stringify({ url, port, relay }));

  console.log(`${relayOnly ? 'The' : `The game is at ${url} and its`} relay is at ${relay} (Ctrl+C stops it)`);
  if (others.length > 0) console.log(`From other machines: ${others.join(' or ')}`);
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve a built game and the relay for online play')
    .argument('[folder]', "the build (default: your project's dist, or else Overrun)")
    .option(...PORT_OPTION)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in', LOOPBACK)
    .option('--relay-only', 'serve no game')
    .option('--proxy <address...>', 'believe X-Forwarded-For from a proxy on another machine')
    .option('--json', 'print one JSON object')
    .action(serve);
}
