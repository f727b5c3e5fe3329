import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../lib/messages.ts';
import { Button, Dialog } from '../../ui/index.ts';

const RULES = ['fit', 'records', 'stated', 'selection', 'price', 'complete', 'teach'];

export function Guidelines(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="book" onClick={() => setOpen(true)}>
        {t('label.guidelines')}
      </Button>
      {isOpen && (
        <Dialog title={t('label.guidelines')} onClose={() => setOpen(false)}>
          <ol class="stack tight">
            {RULES.map((rule) => (
              <li key={rule}>{t(`label.rules.${rule}`)}</li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
