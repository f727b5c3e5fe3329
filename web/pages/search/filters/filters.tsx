import './filters.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AttributeView, FacetView } from '../../../../src/server/views/schemas.ts';
import { classes } from '../../../lib/classes.ts';
import { t } from '../../../lib/messages.ts';
import { attributeOf, isOrdered, ownAttributes, priceOf, prominenceOf } from '../../../listings/attributes.ts';
import { Button, Checkbox } from '../../../ui/index.ts';
import { AttributeHelp, StereotypeHint } from '../query/attribute-help.tsx';
import type { Search } from '../use-search.ts';
import { choicesOf, withChoices } from './choices.ts';
import { Facet } from './facet.tsx';
import { PriceRange } from './price-range.tsx';
import { Range } from './range.tsx';

const SHOWN_AT_FIRST = 7;

/** The quick form and the facets: a range for each attribute with an order, and values to tick for the others. */
export function Filters({ search, facets = [] }: { search: Search; facets?: FacetView[] }): VNode {
  const { domain, conjuncts } = search;
  const [isOpen, setOpen] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const valuesOf = ({ name }: AttributeView): FacetView['values'] | undefined =>
    facets.find(({ attribute }) => attribute === name)?.values;
  const isAsked = ({ name }: AttributeView): boolean =>
    conjuncts.some((one) => 'attribute' in one && one.attribute === name);
  const rank = (attribute: AttributeView): number =>
    attribute === priceOf(domain) ? 2 : attribute.general ? -1 : prominenceOf(attribute, domain);
  const own = ownAttributes(domain);
  const attributes = domain.attributes
    .filter((one) =>
      isOrdered(one)
        ? own.includes(one)
        : one.name !== 'status' && (valuesOf(one)?.length || (isAsked(one) && one.type === 'term')),
    )
    .toSorted((a, b) => rank(b) - rank(a));

  function showAnswers(): void {
    setOpen(false);
    scrollTo(0, 0);
  }

  return (
    <aside class={classes('filters', isOpen && 'open')} aria-label={t('search.filters')}>
      <a class="skip-link button primary" href="#answers">
        {t('common.skip')}
      </a>
      <Button class="filters-switch" icon="filter" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t('search.filters')}
      </Button>
      <div class="filter-list">
        {attributes
          .filter((attribute, index) => showsAll || index < SHOWN_AT_FIRST || isAsked(attribute))
          .map((attribute) => (
            <fieldset key={attribute.name} class="filter" aria-label={attribute.label}>
              <div class="filter-head">
                <strong>{attribute.label}</strong>
                {attribute.unit && <span class="muted small">{attribute.unit.label}</span>}
                <AttributeHelp attribute={attribute} />
              </div>
              {attribute === priceOf(domain) ? (
                <PriceRange search={search} attribute={attribute} />
              ) : isOrdered(attribute) ? (
                <Range search={search} attribute={attribute} />
              ) : (
                <Facet search={search} attribute={attribute} values={valuesOf(attribute) ?? []} />
              )}
              <StereotypeHint domain={domain} attribute={attribute} />
            </fieldset>
          ))}
        {attributes.length > SHOWN_AT_FIRST && (
          <Button icon={showsAll ? 'up' : 'down'} aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {t(showsAll ? 'search.showLess' : 'search.moreFilters')}
          </Button>
        )}
        <GoneSwitch search={search} />
      </div>
      {isOpen && (
        <Button class="filters-switch filters-done" variant="primary" onClick={showAnswers}>
          {t('search.count', { count: search.results.data?.count ?? 0 })}
        </Button>
      )}
    </aside>
  );
}

function GoneSwitch({ search }: { search: Search }): VNode | null {
  const status = attributeOf(search.domain, 'status');
  if (!status?.general) return null;
  const both = [{ typed: 'active' }, { typed: 'gone' }];
  return (
    <Checkbox
      label={t('search.includeGone')}
      checked={choicesOf(search.conjuncts, status, []).some(({ value }) => value === 'gone')}
      onValue={(isTicked) => search.refine((conjuncts) => withChoices(conjuncts, status, isTicked ? both : []))}
    />
  );
}
