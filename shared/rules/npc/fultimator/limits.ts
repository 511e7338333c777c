const MEGABYTE = 1024 * 1024;

/** Sheets may hold their portraits, which make up nearly all of their size. */
export const IMPORT_LIMITS = {
  /** Of a file, and of all the sheets in a zip once unpacked. */
  bytes: 32 * MEGABYTE,
  sheets: 500,
  zipEntries: 2000,
  /** Lists and objects inside one another. */
  depth: 32,
  /** Values in all, which bounds the memory that parsing takes. */
  values: 1_000_000,
};

export const TOO_LARGE = `is larger than the limit of ${IMPORT_LIMITS.bytes / MEGABYTE} MB`;
export const TOO_MANY = `holds more than the limit of ${IMPORT_LIMITS.sheets} sheets`;
