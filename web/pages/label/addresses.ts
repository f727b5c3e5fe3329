import { api } from '../../lib/api.ts';
import { navigate, withParams } from '../../lib/router.ts';

export const sheetOf = (id: string): string => withParams('/label/page', { id });

export async function addAndOpen(body: object): Promise<void> {
  const [id] = await api<string[]>('/api/labels', { body });
  navigate(sheetOf(id));
}
