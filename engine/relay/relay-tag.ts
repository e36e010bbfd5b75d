// Tells a page that its own server has a relay. A build holds no such tag, so on a static host it looks for none.

import { readFile } from 'node:fs/promises';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { RELAY_PATH } from '../net/address.ts';

const RELAY_TAG = `<meta name="retake-relay" content="${RELAY_PATH}">`;
const HAS_TAG = /<meta[^>]+name=["']?retake-relay/i;
/** The tag goes after the first of these that a page has. Before the doctype, it would change how the page is laid out. */
const OPENINGS = [/<head(\s[^>]*)?>/i, /<html(\s[^>]*)?>/i, /<!doctype[^>]*>/i, /^/];

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** A page's own tag stays. */
export function addRelayTag(html: string): string {
  const opening = OPENINGS.find((pattern) => pattern.test(html));
  return !opening || HAS_TAG.test(html) ? html : html.replace(opening, `$&${RELAY_TAG}`);
}

/** Serves the HTML files of `folder` with the tag, at the paths under `base`, and leaves the rest to `next`. */
export function taggedPages(folder: string, base = '/', headers: OutgoingHttpHeaders = {}): Middleware {
  return async (request, response, next) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const html = isRead ? await readPage(folder, base, request.url ?? '') : undefined;
    if (html === undefined) return next();

    response.writeHead(200, { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-cache', ...headers });
    response.end(addRelayTag(html));
  };
}

async function readPage(folder: string, base: string, url: string): Promise<string | undefined> {
  const [path] = url.split('?');
  if (!path.startsWith(base)) return undefined;

  const name = path.slice(base.length);
  for (const file of name.endsWith('.html') ? [name] : [`${name}.html`, `${name}/index.html`]) {
    try {
      // Joined to a root first, a path cannot climb out of the folder.
      return await readFile(join(folder, join('/', decodeURIComponent(file))), 'utf8');
    } catch {
      // There is no such page.
    }
  }
  return undefined;
}
