import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Option } from './field.tsx';
import { Icon, type IconName } from './icon.tsx';

interface ChoiceProps<T extends string> {
  /** Names the group for screen readers. */
  label: string;
  value: T;
  options: (Option<T> & { icon?: IconName })[];
  onValue(value: T): void;
}

/** The children are the chosen tab's panel. */
export function Tabs<T extends string>({
  label,
  value,
  options,
  onValue,
  children,
}: ChoiceProps<T> & { children?: ComponentChildren }): VNode {
  const id = useId();
  const chosen = options.findIndex((option) => option.value === value);

  function move(event: KeyboardEvent): void {
    const ahead = document.dir === 'rtl' ? -1 : 1;
    const target = { ArrowRight: chosen + ahead, ArrowLeft: chosen - ahead, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + options.length) % options.length;
    document.getElementById(`${id}-${index}`)!.focus();
    onValue(options[index].value);
  }

  return (
    <div class="tabs">
      <div class="tab-list" role="tablist" aria-label={label} onKeyDown={move}>
        {options.map((option, index) => (
          <button
            key={option.value}
            type="button"
            role="tab"
            id={`${id}-${index}`}
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onValue(option.value)}
          >
            {option.icon && <Icon name={option.icon} />}
            {option.label}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {children}
      </div>
    </div>
  );
}

/** A choice among a few, all in sight. */
export function Segmented<T extends string>({ label, value, options, onValue }: ChoiceProps<T>): VNode {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onValue(option.value)}
        >
          {option.icon && <Icon name={option.icon} />}
          <span>{option.label}</span>
        </button>
      ))}
    </fieldset>
  );
}
