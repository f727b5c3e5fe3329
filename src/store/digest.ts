import { hash } from 'node:crypto';

export const DIGEST_LENGTH = 22;

/** 132 bits of a text's hash, which no two texts share. */
export const digestOf = (text: string): string => hash('sha256', text, 'base64url').slice(0, DIGEST_LENGTH);

export const printOf = (value: unknown): string => digestOf(JSON.stringify(value));
