import type { PageChoice } from '../../../src/server/routes/editor.ts';
import { base64Of } from '../../lib/files.ts';

export const readUpload = async (file: File): Promise<PageChoice> => ({ base64: await base64Of(file) });
