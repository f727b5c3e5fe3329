import type { ButtonHTMLAttributes, ComponentChildren, VNode } from 'preact';
import { classes } from '../lib/classes.ts';
import { Icon, type IconName } from './icon.tsx';

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  small?: boolean;
  icon?: IconName;
}

export type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & Look & { busy?: boolean };

export function Button({ variant = 'secondary', small, icon, busy, children, ...rest }: ButtonProps): VNode {
  return (
    <button
      type="button"
      {...rest}
      class={classes('button', variant, small && 'small', rest.class)}
      disabled={busy || rest.disabled}
    >
      {busy ? <span class="spinner" /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }): VNode {
  return <Button variant="quiet" aria-label={label} title={label} {...rest} class={classes('square', rest.class)} />;
}

type LinkButtonProps = Look & { href: string; download?: boolean; children: ComponentChildren };

export function LinkButton({ variant = 'secondary', small, icon, href, download, children }: LinkButtonProps): VNode {
  return (
    <a href={href} download={download ? '' : undefined} class={classes('button', variant, small && 'small')}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
