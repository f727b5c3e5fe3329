import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { AttributeView, ValueCountView } from '../../../../src/server/views/schemas.ts';
import { formatNumber } from '../../../lib/format.ts';
import { useData } from '../../../lib/use-data.ts';
import { Input } from '../../../ui/index.ts';
import type { Search } from '../use-search.ts';
import { quoted } from './conjuncts.ts';
import type { Entry } from './rows.ts';

interface ValueMenuProps {
  search: Search;
  attribute?: AttributeView;
  context: string;
  label: string;
  entry: Entry;
  onEntry(entry: Entry): void;
}

const TYPING_PAUSE_MS = 120;

/** The values that listings have, and after them the domain's other terms. */
function optionsOf(counted: ValueCountView[], { terms = [] }: AttributeView, prefix: string): ValueCountView[] {
  const others = terms.filter(
    ({ id, label }) => label.toLowerCase().includes(prefix.toLowerCase()) && !counted.some(({ value }) => value === id),
  );
  return [...counted, ...others.map(({ id, label }) => ({ value: id, label, typed: quoted(label), count: 0 }))];
}

/** A field that takes any value, and offers those of its attribute with their counts. */
export function ValueMenu({ search, attribute, context, label, entry, onEntry }: ValueMenuProps): VNode {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const prefix = entry.typed ? '' : entry.text.trim();
  const hasMenu = attribute && !attribute.role && !['money', 'date', 'image'].includes(attribute.type);
  const path =
    isOpen && hasMenu ? search.path('/values', { q: context, attribute: attribute.name, prefix }) : undefined;
  const values = useData<ValueCountView[]>(path, { delayMs: prefix ? TYPING_PAUSE_MS : 0 });
  const options = attribute && values.data && !values.error ? optionsOf(values.data, attribute, prefix) : [];
  useEffect(() => void document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' }), [active]);

  function show(open: boolean): void {
    setOpen(open);
    setActive(-1);
  }

  function pick({ label: text, typed }: ValueCountView): void {
    onEntry({ text, typed });
    show(false);
  }

  function steer(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      setOpen(true);
      setActive(Math.max(0, Math.min(active + step, options.length - 1)));
    } else if (event.key === 'Enter' && options[active]) {
      event.preventDefault();
      pick(options[active]);
    } else if (event.key === 'Enter' || event.key === 'Escape') show(false);
  }

  return (
    <div class="value-menu">
      <Input
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={id}
        aria-activedescendant={options[active] && `${id}-${active}`}
        autocomplete="off"
        placeholder={attribute?.unit ? `${label} (${attribute.unit.label})` : label}
        value={entry.text}
        onValue={(text) => {
          onEntry({ text });
          show(true);
        }}
        onFocus={() => show(true)}
        onClick={() => show(true)}
        onBlur={() => show(false)}
        onKeyDown={steer}
      />
      <div
        id={id}
        role="listbox"
        aria-label={label}
        hidden={options.length === 0}
        tabIndex={-1}
        onMouseDown={(event) => event.preventDefault()}
      >
        {options.map((option, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the field keeps the focus and takes the keys
          <div
            key={option.value}
            id={`${id}-${index}`}
            class="menu-item"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => pick(option)}
          >
            <bdi class="truncate">{option.label}</bdi>
            <span class="count">{formatNumber(option.count)}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
