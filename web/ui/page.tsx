import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { classes } from '../lib/classes.ts';

interface HeadedProps {
  title?: string;
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Polyglean`;
  }, [title]);
}

/** A page's frame: its heading, which is also the tab's title, and its content in a column. */
export function Page({
  title,
  lead,
  actions,
  children,
  ...rest
}: HeadedProps & { title: string; lead?: string }): VNode {
  useTitle(title);
  return (
    <div class={classes('page stack', rest.class)}>
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Card({ title, actions, children, ...rest }: HeadedProps): VNode {
  return (
    <section class={classes('card stack', rest.class)}>
      {(title || actions) && (
        <div class="row spread">
          {title && <h2>{title}</h2>}
          {actions && <div class="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
