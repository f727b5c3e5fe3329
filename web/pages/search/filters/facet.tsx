import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AttributeView, ValueCountView } from '../../../../src/server/views/schemas.ts';
import { formatNumber } from '../../../lib/format.ts';
import { t } from '../../../lib/messages.ts';
import { Checkbox } from '../../../ui/index.ts';
import type { Search } from '../use-search.ts';
import { choicesOf, isSameValue, withChoices } from './choices.ts';

const SHOWN_AT_FIRST = 5;

interface FacetProps {
  search: Search;
  attribute: AttributeView;
  /** Counted as if none of them were ticked. */
  values: ValueCountView[];
}

export function Facet({ search, attribute, values }: FacetProps): VNode {
  const { conjuncts } = search;
  const [showsAll, setShowsAll] = useState(false);
  const chosen = choicesOf(conjuncts, attribute, values);
  const options = [...new Set([...values, ...chosen])];
  const isFolded = !showsAll && options.length > SHOWN_AT_FIRST + 1;

  function tick(option: ValueCountView, isTicked: boolean): void {
    search.refine((latest) => {
      const others = choicesOf(latest, attribute, values).filter((one) => !isSameValue(one, option));
      return withChoices(latest, attribute, isTicked ? [...others, option] : others);
    });
  }

  return (
    <>
      <ul class="facet plain-list">
        {options
          .filter((option, index) => !isFolded || index < SHOWN_AT_FIRST || chosen.includes(option))
          .map((option) => (
            <li key={option.value}>
              <Checkbox
                label={<bdi>{option.label}</bdi>}
                checked={chosen.includes(option)}
                onValue={(isTicked) => tick(option, isTicked)}
              />
              <span class="count">{formatNumber(option.count)}</span>
            </li>
          ))}
      </ul>
      {options.length > SHOWN_AT_FIRST + 1 && (
        <button type="button" class="link-button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {t(showsAll ? 'search.showLess' : 'search.showMore')}
        </button>
      )}
    </>
  );
}
