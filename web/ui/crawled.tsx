import type { ComponentChildren, VNode } from 'preact';
import { webAddress } from '../lib/addresses.ts';

/** A page's own words, whose direction must not spill into ours. */
export function Crawled({ lang, children }: { lang?: string; children: ComponentChildren }): VNode {
  return <bdi lang={lang}>{children}</bdi>;
}

/** A link to a crawled address. Any but http(s) stays plain text. */
export function ExternalLink({
  href,
  children,
  ...rest
}: {
  href?: string;
  class?: string;
  children: ComponentChildren;
}): VNode {
  const url = webAddress(href);
  if (!url) return <span {...rest}>{children}</span>;
  return (
    <a {...rest} href={url.href} target="_blank" rel="noreferrer nofollow">
      {children}
    </a>
  );
}
