/** BullMQ's queues, in a schema beside the store's. */
import {
  createPostgresBackend,
  type JobProgress,
  PostgresConnection,
  type PostgresConnectionOptions,
  PostgresQueueBackend,
  type Processor,
  Queue,
  Worker,
  type WorkerOptions,
} from 'bullmq';
import { readPostgresLocation } from '../store/location.ts';
import { PromptClient } from '../store/postgres/driver.ts';
import { explainPostgresError } from '../store/postgres/failures.ts';
import type { JobData } from './requests.ts';

export type JobQueue = Queue<
  JobData,
  unknown,
  string,
  JobData,
  unknown,
  string,
  PostgresQueueBackend,
  PostgresConnectionOptions
>;
export type JobWorker = Worker<JobData, unknown, string, PostgresQueueBackend, JobProgress, PostgresConnectionOptions>;

const CONNECTIONS = { producers: 3, worker: 2 };

export class Queues {
  /** Of BullMQ's tables. */
  readonly schema: string;
  readonly #name: string;
  readonly #schema: string;
  readonly #options: Exclude<PostgresConnectionOptions, string>;
  readonly #shared: PostgresConnection;
  readonly #queues = new Map<string, JobQueue>();

  private constructor(address: string) {
    const { connectionString, schema, name } = readPostgresLocation(address);
    this.#name = name;
    this.#schema = schema;
    this.schema = `${schema}_queue`;
    // BullMQ picks its schema through `options`, which the address's own would replace.
    const [base, query] = connectionString.split('?');
    const settings = new URLSearchParams(query);
    const options = settings.get('options') ?? undefined;
    settings.delete('options');
    this.#options = {
      ...{ connectionString: `${base}?${settings}`, options, schema: this.schema },
      ...{ Client: PromptClient, keepAlive: true, fallback_application_name: 'polyglean' },
    };
    this.#shared = new PostgresConnection({ ...this.#options, max: CONNECTIONS.producers, migrate: true });
  }

  static async open(address: string): Promise<Queues> {
    const queues = new Queues(address);
    try {
      await queues.explaining(queues.#shared.waitUntilReady());
    } catch (error) {
      await queues.close();
      throw error;
    }
    return queues;
  }

  /** Lets `work` use a queue, and throws what goes wrong with the database as the store does. */
  use<Result>(name: string, work: (queue: JobQueue) => Promise<Result>): Promise<Result> {
    let queue = this.#queues.get(name);
    if (!queue) {
      const backend = (name: string, options: object): PostgresQueueBackend =>
        new PostgresQueueBackend(this.#shared, name, options as never, false);
      queue = new Queue(name, { connection: this.#options, skipMetasUpdate: true }, backend) as JobQueue;
      // The call that meets a failure reports it.
      queue.on('error', () => {});
      this.#queues.set(name, queue);
    }
    return this.explaining(work(queue));
  }

  async explaining<Result>(call: Promise<Result>): Promise<Result> {
    try {
      return await call;
    } catch (error) {
      throw explainPostgresError(error, this.#name);
    }
  }

  /** It takes jobs once it is run. */
  worker(name: string, process: Processor<JobData>, options: Omit<WorkerOptions, 'connection'>): JobWorker {
    const connection = { ...this.#options, max: CONNECTIONS.worker };
    return new Worker(
      name,
      process,
      { ...options, connection, name: this.#schema, autorun: false },
      createPostgresBackend,
    );
  }

  /** BullMQ lists the workers of all the database's schemas, so ours carry the schema as their name. */
  async countWorkers(name: string): Promise<number> {
    const workers = await this.use(name, (queue) => queue.getWorkers());
    return workers.filter(({ rawname }) => `${name}:w:${this.#schema}`.slice(0, 63) === rawname).length;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.close()));
    await this.#shared.close();
  }
}
