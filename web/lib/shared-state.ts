import { useLayoutEffect, useState } from 'preact/hooks';

export interface SharedState<T> {
  get(): T;
  set(value: T): void;
  /** A hook: the component renders again when the value changes. */
  use(): T;
}

/** A value that the whole app shares. */
export function sharedState<T>(initial: T): SharedState<T> {
  let current = initial;
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener(value);
    },
    use: function useShared() {
      const [, setSeen] = useState(current);
      useLayoutEffect(() => {
        listeners.add(setSeen);
        setSeen(current);
        return () => void listeners.delete(setSeen);
      }, []);
      return current;
    },
  };
}
