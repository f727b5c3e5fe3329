import { attributeKey } from '../../page/tree.ts';

const NAMES = [
  ...[
    'alt',
    'aria-current',
    'aria-disabled',
    'aria-label',
    'class',
    'colspan',
    'content',
    'data-href',
    'data-link',
    'data-original',
  ],
  ...[
    'data-lazy-src',
    'data-src',
    'data-url',
    'datetime',
    'disabled',
    'hidden',
    'href',
    'id',
    'itemprop',
    'itemtype',
    'onclick',
  ],
  ...['property', 'rel', 'role', 'src', 'srcset', 'style', 'title', 'type', 'typeof', 'width', 'xlink:href'],
] as const;

export const ATTRIBUTE: Record<string, number> = Object.fromEntries(NAMES.map((name) => [name, attributeKey(name)]));

/** Attributes whose values name an element for style sheets, scripts and tests. */
export const NAMING_ATTRIBUTES: ReadonlySet<number> = new Set(
  [
    ...[
      'class',
      'id',
      'role',
      'itemprop',
      'property',
      'name',
      'icon',
      'data-icon',
      'data-testid',
      'data-test-id',
      'data-test',
    ],
    ...[
      'data-qa',
      'data-qa-id',
      'data-cy',
      'data-name',
      'data-role',
      'data-type',
      'data-field',
      'data-marker',
      'data-automation',
    ],
    ...['data-automation-id', 'data-component', 'data-at', 'data-cmp'],
  ].map((name) => attributeKey(name)),
);

/** Attributes that explain an element to a reader. */
export const TOOLTIP_ATTRIBUTES: ReadonlySet<number> = new Set(
  ['alt', 'title', 'aria-label', 'data-label', 'data-title', 'data-tooltip', 'data-original-title'].map((name) =>
    attributeKey(name),
  ),
);
