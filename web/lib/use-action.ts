import { useState } from 'preact/hooks';
import { toast } from '../ui/toast.tsx';

export interface Action<Input extends unknown[]> {
  run(...input: Input): Promise<void>;
  busy: boolean;
  error?: Error;
}

/** Wraps what a button does. A failure becomes a toast, unless it is to be shown `inline` from `error`. */
export function useAction<Input extends unknown[]>(
  act: (...input: Input) => Promise<unknown>,
  { inline = false }: { inline?: boolean } = {},
): Action<Input> {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  async function run(...input: Input): Promise<void> {
    setState({ busy: true });
    try {
      await act(...input);
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error as Error });
      if (!inline) toast((error as Error).message, 'danger');
    }
  }
  return { ...state, run };
}
