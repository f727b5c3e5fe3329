import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon.tsx';

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

interface TonedProps {
  tone?: Tone;
  icon?: IconName;
  children: ComponentChildren;
}

export function Badge({ tone = 'neutral', icon, children }: TonedProps): VNode {
  return (
    <span class={`badge tone-${tone}`}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}

const NOTICE_ICONS: Record<Tone, IconName> = {
  neutral: 'info',
  accent: 'info',
  success: 'check',
  warning: 'alert',
  danger: 'alert',
};

export function Notice({ tone = 'neutral', icon = NOTICE_ICONS[tone], children }: TonedProps): VNode {
  return (
    <div class={`notice tone-${tone}`} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}

/** Without a value, it shows only that work goes on. */
export function Progress({ label, value, max = 1 }: { label: string; value?: number; max?: number }): VNode {
  return (
    <div class="progress" role="progressbar" aria-label={label} aria-valuenow={value} aria-valuemax={max}>
      <div style={value === undefined ? undefined : { inlineSize: `${Math.min(100, (100 * value) / (max || 1))}%` }} />
    </div>
  );
}
