import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';
import type { Upload } from '../local-server.ts';
import { type Clock, DAY } from './clock.ts';

export interface Attachment {
  id: string;
  filename: string;
  description?: string;
  content_type: string;
  size: number;
  url: string;
  proxy_url: string;
}

const TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.json': 'application/json; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.md': 'text/markdown; charset=utf-8',
  '.csv': 'text/csv; charset=utf-8',
};

function typeOf(name: string): string {
  return TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';
}

/** Discord's file host: what people and the bot have uploaded. */
export class Files {
  readonly contents = new Map<string, Uint8Array>();
  readonly #clock: Clock;
  readonly #origin: string;

  constructor(clock: Clock, origin: string) {
    this.#clock = clock;
    this.#origin = origin;
  }

  add({ name, data, type }: Upload, description?: string): Attachment {
    const id = this.#clock.snowflake();
    const expiry = Math.floor((this.#clock.now() + DAY) / 1000).toString(16);
    const url = `${this.#origin}/attachments/${id}/${encodeURIComponent(name)}?ex=${expiry}`;
    this.contents.set(id, data);
    const known = extname(name).toLowerCase() in TYPES;
    const content_type = known || !type ? typeOf(name) : type;
    return { id, filename: name, description, content_type, size: data.length, url, proxy_url: url };
  }

  /** Serves `/attachments/ID/NAME`, only ever as a download, so that no upload can run as a page. */
  serve({ pathname, searchParams }: URL, response: ServerResponse): void {
    const [, , id = '', name = ''] = pathname.split('/');
    const data = this.contents.get(id);
    const expired = Number.parseInt(searchParams.get('ex') ?? '', 16) * 1000 < this.#clock.now();
    if (!data || expired) {
      response.writeHead(404).end('This content is no longer available.');
      return;
    }
    const safely = { 'content-disposition': 'attachment', 'x-content-type-options': 'nosniff' };
    response.writeHead(200, { 'content-type': typeOf(name), 'content-length': data.length, ...safely }).end(data);
  }
}
