import type { VNode } from 'preact';
import { sharedState } from '../lib/shared-state.ts';
import { Icon } from './icon.tsx';

interface Toast {
  text: string;
  tone: 'success' | 'danger';
}

const SHOWN_MS = { success: 5000, danger: 10_000 };
const toasts = sharedState<Toast[]>([]);

export function toast(text: string, tone: Toast['tone'] = 'success'): void {
  const added = { text, tone };
  toasts.set([...toasts.get().filter((one) => one.text !== text), added]);
  setTimeout(() => toasts.set(toasts.get().filter((one) => one !== added)), SHOWN_MS[tone]);
}

export function Toasts(): VNode {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.use().map(({ text, tone }) => (
        <p key={text} class={`toast ${tone}`}>
          <Icon name={tone === 'danger' ? 'alert' : 'check'} />
          <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}
