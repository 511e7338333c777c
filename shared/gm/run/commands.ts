/** The GM's commands inside a conflict, each under its `type`. */
export const RUN_COMMANDS = {};
