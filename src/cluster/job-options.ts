import type { JobsOptions } from 'bullmq';

export const ROLES = ['discover', 'spider', 'extract', 'maintain'] as const;
export type Role = (typeof ROLES)[number];

/** Without a language, the queue of all those that have none of their own. */
export const extractQueue = (language?: string): string => (language ? `extract-${language}` : 'extract');

const DAY_SECONDS = 24 * 3600;

/** A failed job is tried again after one and after two leases, and then set aside. */
export const retrying = (leaseMs: number): JobsOptions => ({
  attempts: 3,
  backoff: { type: 'exponential', delay: leaseMs },
  removeOnComplete: true,
  removeOnFail: { age: 30 * DAY_SECONDS },
});

export const DEFAULT_LEASE_MS = 30_000;
