import progress from "cli-progress";

/** It draws on stderr, and only if that is a terminal. */
export const progressBar = (format: string): progress.SingleBar =>
  new progress.SingleBar({
    format,
    clearOnComplete: true,
    // Otherwise it turns wrapping off, and an interrupt would leave the terminal so.
    linewrap: true,
  });
