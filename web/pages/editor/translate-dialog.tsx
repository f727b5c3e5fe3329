import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../lib/messages.ts';
import { Checkbox, toast } from '../../ui/index.ts';
import { FormDialog } from './form-dialog.tsx';
import { languageOptions } from './language-options.ts';
import type { PanelProps } from './use-draft.ts';

const SHOWN_RESULTS = 3;

export function TranslateDialog({ draft, model, onClose }: PanelProps & { onClose(): void }): VNode {
  const [chosen, setChosen] = useState<string[]>([]);
  async function translate(): Promise<void> {
    if (chosen.length === 0) return;
    const columns = [
      ...new Set([...model.coverage.slice(0, 1).map(({ language }) => language), ...chosen.slice(0, SHOWN_RESULTS)]),
    ];
    const { lexicons, failures } = (await draft.step({ translate: chosen, columns })).translation!;
    const made = lexicons.reduce((sum, { machineMade }) => sum + machineMade, 0);
    const left = lexicons.flatMap(({ untranslated }) => untranslated).filter(({ isEmpty }) => isEmpty).length;
    toast(t('editor.translated', { made, left }));
    for (const failure of failures) toast(failure, 'danger');
  }
  return (
    <FormDialog title={t('editor.translate')} confirm={t('editor.translate')} onSubmit={translate} onClose={onClose}>
      <p class="muted">{t('editor.translateHint')}</p>
      <div class="language-choices">
        {languageOptions(model.languages.filter((tag) => tag !== 'mul')).map(({ value, label }) => (
          <Checkbox
            key={value}
            label={label}
            checked={chosen.includes(value)}
            onValue={(checked) => setChosen(checked ? [...chosen, value] : chosen.filter((one) => one !== value))}
          />
        ))}
      </div>
    </FormDialog>
  );
}
