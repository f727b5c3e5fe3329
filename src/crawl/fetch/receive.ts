import type { Dispatcher } from 'undici';
import { FetchError } from '../../input/fetch-error.ts';

export interface Answer {
  status: number;
  /** By lower-case name. Cookies stand one a line. */
  headers: Map<string, string>;
  body: Buffer;
}

export interface Reception {
  signal: AbortSignal;
  maxBytes: number;
  /** On false the body is left unread, and empty. */
  wantsBody: (status: number, headers: Map<string, string>) => boolean;
}

export const NO_BODY: Buffer = Buffer.alloc(0);

/** Makes one request. It takes the chunks as they are parsed, which costs far less than a stream of them. */
export function receive(
  dispatcher: Dispatcher,
  request: Dispatcher.DispatchOptions,
  { signal, maxBytes, wantsBody }: Reception,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const head = { status: 0, headers: new Map<string, string>() };
    const chunks: Buffer[] = [];
    let length = 0;
    let running: Dispatcher.DispatchController | undefined;
    signal.throwIfAborted();
    // A request that still waits for its connection has nothing to abort yet.
    signal.addEventListener('abort', () => {
      reject(signal.reason);
      running?.abort(signal.reason);
    });
    dispatcher.dispatch(request, {
      onRequestStart(controller) {
        running = controller;
        if (signal.aborted) controller.abort(signal.reason);
      },
      onResponseStart(controller, status, headers) {
        if (status < 200) return;
        head.status = status;
        for (const [name, value = ''] of Object.entries(headers))
          head.headers.set(name, typeof value === 'string' ? value : value.join(name === 'set-cookie' ? '\n' : ', '));
        // The chunks come already joined.
        head.headers.delete('transfer-encoding');
        if (wantsBody(status, head.headers)) return;
        resolve({ ...head, body: NO_BODY });
        controller.abort(new Error('the body is not wanted'));
      },
      onResponseData(controller, chunk) {
        length += chunk.length;
        if (length <= maxBytes) chunks.push(chunk);
        else controller.abort(new FetchError('too-large', `it is larger than the limit of ${maxBytes / 2 ** 20} MB`));
      },
      onResponseEnd: () => resolve({ ...head, body: Buffer.concat(chunks.splice(0), length) }),
      onResponseError: (_, error) => reject(error),
    });
  });
}
