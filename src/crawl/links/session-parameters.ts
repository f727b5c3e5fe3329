const SESSION_NAME = /^(s|sid|.*sess.*|oscsid|zenid|visit(or)?[_-]?id)$/i;
const TOKEN = /^(?=.*\d)(?=.*[a-z])[a-z\d]{16,}$/i;

interface Use {
  values: Set<string>;
  /** What is left of the addresses without the parameter. */
  targets: Set<string>;
  count: number;
}

/**
 * The names of the parameters that carry a session through a page's links. A name alone does not tell, since `sid` is
 * an item's id on some sites: a session goes along to all kinds of addresses, and an id tells one kind apart.
 */
export function sessionParameters(hrefs: string[], host: string): string[] {
  const own = hrefs.filter((href) => !/^(https?:)?\/\//i.test(href) || href.includes(`//${host}`));
  const uses = new Map<string, Use>();
  for (const href of own) {
    if (!href.includes('?')) continue;
    for (const [parameter, name, value] of href.slice(0, 2000).matchAll(/(?<=[?&])([\w.-]+)=([\w-]{4,})(?=[&#]|$)/g)) {
      const isCandidate = TOKEN.test(value!) || (SESSION_NAME.test(name!) && (name !== 's' || /\d.*\d/.test(value!)));
      if (!isCandidate) continue;
      const use = uses.get(name!) ?? { values: new Set(), targets: new Set(), count: 0 };
      uses.set(name!, use);
      use.values.add(value!);
      use.targets.add(href.replace(parameter, ''));
      use.count++;
    }
  }
  const isSession = (name: string, { values, targets, count }: Use): boolean => {
    if (!SESSION_NAME.test(name)) return values.size === 1 && targets.size >= 3 && count >= 0.8 * own.length;
    return 2 * targets.size > values.size && (targets.size >= 5 || (targets.size >= 2 && count >= 0.6 * own.length));
  };
  return [...uses].filter(([name, use]) => isSession(name, use)).map(([name]) => name);
}
