import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../lib/classes.ts';
import { t } from '../lib/messages.ts';
import { useAction } from '../lib/use-action.ts';
import { Button, IconButton } from './button.tsx';
import { Notice } from './status.tsx';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  /** With it the dialog is a form, which a button of type "submit" or Enter sends. */
  onSubmit?(): void;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, onSubmit, actions, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current!.showModal();
    dialog.current!.querySelector<HTMLElement>('.dialog-body .input')?.focus();
    return () => void setTimeout(() => document.activeElement === document.body && opener?.focus());
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit?.();
  };
  const content = (
    <>
      <div class="dialog-body stack">{children}</div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </>
  );
  return (
    <dialog ref={dialog} class={classes('dialog', wide && 'wide')} aria-labelledby={titleId} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t('common.close')} onClick={onClose} />
      </div>
      {onSubmit ? <form onSubmit={submit}>{content}</form> : content}
    </dialog>
  );
}

interface ConfirmProps extends Pick<DialogProps, 'title' | 'onClose' | 'children'> {
  /** The button's text. */
  confirm: string;
  onConfirm(): Promise<unknown>;
}

/** Asks before something that cannot be undone, and closes once it is done. */
export function ConfirmDialog({ confirm, onConfirm, children, ...dialog }: ConfirmProps): VNode {
  const { run, busy, error } = useAction(() => onConfirm().then(dialog.onClose), { inline: true });
  const actions = (
    <>
      <Button onClick={dialog.onClose}>{t('common.cancel')}</Button>
      <Button variant="danger" busy={busy} onClick={run}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} actions={actions}>
      {children}
      {error && <Notice tone="danger">{error.message}</Notice>}
    </Dialog>
  );
}
