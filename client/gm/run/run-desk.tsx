export const RunDesk = () => null;
