import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Coverage } from '../../../src/author/coverage.ts';
import type { EditorAttribute, WordsCell, WordsRow } from '../../../src/author/edit/view.ts';
import { classes } from '../../lib/classes.ts';
import { formatPercent } from '../../lib/format.ts';
import { t } from '../../lib/messages.ts';
import { useAction } from '../../lib/use-action.ts';
import { Badge, Button, Checkbox, Icon, IconButton, Select, TextArea } from '../../ui/index.ts';
import { languageLabel, languageOptions } from './language-options.ts';
import { TranslateDialog } from './translate-dialog.tsx';
import type { PanelProps } from './use-draft.ts';

const MAX_COLUMNS = 8;

/** A word that holds a comma stands in double quotes. */
const textOf = (words: string[]): string =>
  words.map((word) => (/[,，、،]/.test(word) ? `"${word}"` : word)).join(', ');

const wordsOf = (text: string): string[] =>
  [...text.matchAll(/\s*"([^"\n]*[,，、،][^"\n]*)"|[^,，、،\n]+/g)]
    .map(([all, quoted]) => quoted ?? all.trim())
    .filter(Boolean);

function rowLabel({ list, attribute, term }: WordsRow): string {
  if (term !== undefined) return term;
  return list === 'name' ? t('common.name') : t(`editor.lists.${list === 'keywords' && !attribute ? 'topics' : list}`);
}

/** Rows that mean little for a type are shown only where they have words. */
function suits({ list, cells }: WordsRow, attribute: EditorAttribute | undefined): boolean {
  if (cells.some(({ words }) => words.length > 0)) return true;
  if (list === 'counters') return attribute?.type === 'number';
  return list !== 'markers' || attribute?.type === 'text' || attribute?.type === 'place';
}

function shareOf({ names, labels, terms }: Coverage): number {
  return (names.has + labels.has + terms.has) / (names.of + labels.of + terms.of);
}

interface CellProps {
  cell: WordsCell;
  label: string;
  language: string;
  onWords(words: string[]): Promise<void>;
}

function Cell({ cell: { words, inherited, isMachineMade, isMissing }, label, language, onWords }: CellProps): VNode {
  const [typed, setTyped] = useState<string>();
  async function commit(): Promise<void> {
    if (typed === undefined) return;
    await onWords(wordsOf(typed));
    setTyped((now) => (now === typed ? undefined : now));
  }
  return (
    <div class={classes('words-cell', isMachineMade && 'machine-made', isMissing && 'missing')}>
      <TextArea
        rows={1}
        dir="auto"
        lang={language}
        spellcheck={false}
        aria-label={label}
        placeholder={
          isMissing
            ? t('editor.missing')
            : textOf(inherited.length > 2 ? [...inherited.slice(0, 2), '…'] : inherited) || undefined
        }
        value={typed ?? textOf(words)}
        onValue={setTyped}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          event.preventDefault();
          commit();
        }}
      />
      {isMachineMade && (
        <span role="img" aria-label={t('editor.machineMade')} title={t('editor.machineMade')}>
          <Icon name="sparkle" />
        </span>
      )}
    </div>
  );
}

export function WordsTab(props: PanelProps): VNode {
  const { draft, model } = props;
  const [onlyOpen, setOnlyOpen] = useState(false);
  const [isTranslating, setTranslating] = useState(false);
  const step = useAction(draft.step);
  const columns = model.coverage.map(({ language }) => language);
  const others = languageOptions([...model.languages, 'mul']).filter(({ value }) => !columns.includes(value));
  const groups = [undefined, ...model.attributes]
    .map((attribute) => ({
      attribute,
      rows: model.rows.filter(
        (row) =>
          row.attribute === attribute?.name &&
          suits(row, attribute) &&
          (!onlyOpen || row.cells.some(({ isMissing, isMachineMade }) => isMissing || isMachineMade)),
      ),
    }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <div class="stack">
      <div class="row spread">
        <div class="row">
          <Select
            aria-label={t('editor.addLanguage')}
            value=""
            disabled={columns.length >= MAX_COLUMNS}
            options={[{ value: '', label: t('editor.addLanguage') }, ...others]}
            onValue={(language) => step.run({ columns: [...columns, language] })}
          />
          <Button icon="sparkle" onClick={() => setTranslating(true)}>
            {t('editor.translate')}
          </Button>
        </div>
        <Checkbox label={t('editor.onlyOpen')} checked={onlyOpen} onValue={setOnlyOpen} />
      </div>
      <p class="muted small">{t('editor.wordsHint')}</p>
      <div class="words">
        <table aria-label={t('editor.words')}>
          <thead>
            <tr>
              <td />
              {model.coverage.map((coverage) => (
                <th key={coverage.language} scope="col">
                  <div class="row">
                    {languageLabel(coverage.language)}
                    {coverage.language !== 'mul' && (
                      <Badge tone={shareOf(coverage) === 1 ? 'success' : 'warning'}>
                        {formatPercent(shareOf(coverage))}
                      </Badge>
                    )}
                    <IconButton
                      small
                      icon="close"
                      label={`${t('common.close')}: ${languageLabel(coverage.language)}`}
                      onClick={() => step.run({ columns: columns.filter((one) => one !== coverage.language) })}
                    />
                  </div>
                </th>
              ))}
            </tr>
          </thead>
          {groups.map(({ attribute, rows }) => (
            <tbody key={attribute?.name ?? ''}>
              <tr>
                <th scope="rowgroup" colSpan={columns.length + 1}>
                  <bdi>{attribute?.label ?? model.label}</bdi>
                </th>
              </tr>
              {rows.map((row) => (
                <tr key={row.path.join()}>
                  <th scope="row">{row.term === undefined ? rowLabel(row) : <code>{row.term}</code>}</th>
                  {columns.map((language, index) => (
                    <td key={language}>
                      <Cell
                        cell={row.cells[index]}
                        language={language}
                        label={`${attribute?.name ?? t('common.domain')}, ${rowLabel(row)}, ${languageLabel(language)}`}
                        onWords={(words) =>
                          step.run({ columns, edit: { kind: 'words', language, path: row.path, words } })
                        }
                      />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </div>
      {isTranslating && <TranslateDialog {...props} onClose={() => setTranslating(false)} />}
    </div>
  );
}
