import PQueue from "p-queue";

/**
 * One local call already uses every core, so those of all the runs in a process take turns. They wait here, before
 * their run's queue, because a call's latency and its deadline start there.
 */
const line = new PQueue({ concurrency: 1 });

export const inTurn = <T>(call: () => Promise<T>): Promise<T> => line.add(call);
