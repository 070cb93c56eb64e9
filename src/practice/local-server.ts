import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';

/** Listens on this machine only, and on any free port if the one asked for is taken. Resolves to the origin. */
export async function listenLocally(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const taken = error instanceof Error && 'code' in error && ['EADDRINUSE', 'EACCES'].includes(String(error.code));
    if (!taken || port === 0) throw error;
    return listenLocally(server, 0);
  }
  const address = server.address();
  return `http://127.0.0.1:${typeof address === 'object' ? address?.port : port}`;
}

export async function closeServer(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}

/** Any website can aim a browser at 127.0.0.1, directly or by rebinding its own name. The headers give it away. */
export function isForeign({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const ours = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return !ours.includes(host ?? '') || (origin !== undefined && origin !== `http://${host}`);
}

/** Undefined when the body is over the limit. The excess is read and dropped, so that the sender hears why. */
export function readBody(request: IncomingMessage, limit: number): Promise<Buffer<ArrayBuffer> | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
    });
    request.on('end', () => resolve(size <= limit ? Buffer.concat(chunks) : undefined));
    request.on('error', reject);
  });
}

export interface Upload {
  name: string;
  data: Uint8Array;
  type?: string;
}

export interface Payload {
  json: unknown;
  /** By the name of the form field that carried them. */
  files: [field: string, file: Upload][];
}

/** Reads JSON, or a multipart form with its JSON in `payload_json`. */
export async function parsePayload(body: Buffer<ArrayBuffer>, contentType = ''): Promise<Payload> {
  if (!contentType.startsWith('multipart/')) {
    return { json: body.length > 0 ? JSON.parse(body.toString()) : undefined, files: [] };
  }
  const payload: Payload = { json: {}, files: [] };
  for (const [field, value] of await new Response(body, { headers: { 'content-type': contentType } }).formData()) {
    if (typeof value !== 'string') {
      payload.files.push([field, { name: value.name, type: value.type, data: Buffer.from(await value.arrayBuffer()) }]);
    } else if (field === 'payload_json') payload.json = JSON.parse(value);
  }
  return payload;
}

export function sendJson(response: ServerResponse, status: number, body?: unknown): void {
  if (body === undefined) response.writeHead(status).end();
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
