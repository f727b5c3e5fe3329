import './query-box.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { classes } from '../../../lib/classes.ts';
import { t } from '../../../lib/messages.ts';
import { Button, Icon, IconButton } from '../../../ui/index.ts';
import type { Search } from '../use-search.ts';

export function QueryBox({ search, example }: { search: Search; example?: string }): VNode {
  const { draft, problem } = search;
  const field = useRef<HTMLTextAreaElement>(null);
  const { start = 0, end = start, suggestion } = problem?.failure ?? {};
  const isPlaced = problem?.failure.start !== undefined;

  // The quick form can cause one from far down the page.
  useEffect(() => void document.getElementById('query-problem')?.scrollIntoView({ block: 'nearest' }), [problem]);

  function submit(event: Event, text = draft): void {
    event.preventDefault();
    search.submit(text);
    if (text !== draft) field.current!.focus();
  }

  return (
    <search>
      <form class={classes('query-box', problem && 'invalid')} onSubmit={submit}>
        <Icon name="search" />
        {/* The copy under the field gives it its height, and bears the underline. */}
        <div class="query-text">
          <div aria-hidden="true" dir="auto">
            {draft.slice(0, start)}
            {isPlaced && <mark>{draft.slice(start, end) || '\u00a0\u00a0'}</mark>}
            {draft.slice(end)}
            {'\u200b'}
          </div>
          <textarea
            ref={field}
            rows={1}
            dir={draft ? 'auto' : undefined}
            aria-label={t('search.query')}
            aria-invalid={isPlaced}
            aria-describedby={problem && 'query-problem'}
            placeholder={example ? t('search.placeholder', { example }) : t('common.search')}
            spellcheck={false}
            autocapitalize="off"
            enterkeyhint="search"
            value={draft}
            onInput={(event) => search.setDraft(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && submit(event)}
          />
        </div>
        {draft && <IconButton icon="close" label={t('search.reset')} onClick={(event) => submit(event, '')} />}
        <Button type="submit" variant="primary" icon="search">
          <span>{t('common.search')}</span>
        </Button>
      </form>
      {problem && (
        <div id="query-problem" class="query-problem row" role="alert">
          <span>
            <Icon name="alert" /> {problem.message}
          </span>
          {suggestion && isPlaced && (
            <Button
              small
              icon="check"
              onClick={(event) => submit(event, draft.slice(0, start) + suggestion + draft.slice(end))}
            >
              {t('search.useSuggestion', { suggestion })}
            </Button>
          )}
        </div>
      )}
    </search>
  );
}
