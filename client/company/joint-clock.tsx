/** The countdown of a joint conflict's awaited choice. */
export const JointClock = (_: { id: number }) => null;
