import { type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { withScheme } from '../common/http-url.ts';
import { AddressGuard, type Resolver } from './guard.ts';

export interface NetworkOptions {
  /** Hosts that the user named: addresses, `host:port` or `host`. Only they may be private. */
  allowHosts?: string[];
  /** @internal */
  resolver?: Resolver;
  /** Where `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY` are read. */
  env?: Record<string, string | undefined>;
}

/** The way to the network, direct or through the user's proxy, that leads only where the guard allows. */
export class GuardedAgent {
  readonly guard: AddressGuard;
  readonly #dispatcher: Dispatcher;
  readonly #isProxied: boolean;

  /** `silenceMs` is the longest wait for a connection, for the answer to begin, and between its chunks. */
  constructor({ allowHosts = [], resolver, env = process.env }: NetworkOptions, silenceMs: number) {
    this.guard = new AddressGuard(resolver);
    for (const host of allowHosts) this.guard.allow(host);
    const [httpProxy, httpsProxy] = [env.http_proxy ?? env.HTTP_PROXY ?? '', env.https_proxy ?? env.HTTPS_PROXY ?? ''];
    const noProxy = env.no_proxy ?? env.NO_PROXY ?? '';
    this.#isProxied = Boolean(httpProxy || httpsProxy);
    this.#dispatcher = new EnvHttpProxyAgent({
      httpProxy: httpProxy && withScheme(httpProxy, 'http'),
      httpsProxy: httpsProxy && withScheme(httpsProxy, 'http'),
      // A proxy's loopback is not ours.
      noProxy: noProxy === '*' ? noProxy : `${noProxy},localhost,127.0.0.1,[::1]`,
      // Many proxies refuse to tunnel to port 80.
      proxyTunnel: false,
      connect: this.guard.connector(silenceMs),
      headersTimeout: silenceMs,
      bodyTimeout: silenceMs,
    });
  }

  /** Ask again for each step of a redirect. */
  async dispatcherFor(url: URL): Promise<Dispatcher> {
    // A proxy connects for us, so all that can be checked is the target.
    if (this.#isProxied && !this.guard.isAllowed(url)) await this.guard.addressesOf(url);
    return this.#dispatcher;
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }
}
