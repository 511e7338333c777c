import { Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from "fflate";
import { sum } from "../../../kernel/counts.ts";
import { BadFile, oneLine } from "./field.ts";
import { IMPORT_LIMITS, TOO_LARGE, TOO_MANY } from "./limits.ts";

/** Deflate can swell a thousandfold, so it is fed in small pieces and watched. */
const PIECE = 4096;
/** Twice the longest block that deflate stores whole. An entry that takes more and gives nothing is not sound. */
const LONGEST_SILENCE = 128 * 1024;
const DAMAGED = "is a damaged or locked zip";

export interface ZipContents {
  sheets: { name: string; bytes: Uint8Array }[];
  /** The names of the files that are not JSON. */
  others: string[];
}

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

/** Folders, and what macOS and Windows put in them unasked. */
const isLitter = (name: string): boolean =>
  /[/\\]$|(^|[/\\])(__MACOSX[/\\]|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i.test(name);

const isSheet = (name: string): boolean => /\.json$/i.test(name) && !isLitter(name);

function directoryOf(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter(entry) {
      if (entries.push(entry) <= IMPORT_LIMITS.zipEntries) return false;
      throw new BadFile(`holds more than the limit of ${IMPORT_LIMITS.zipEntries} files`);
    },
  });
  return entries;
}

/** No entry may give more than the directory said of it, so that the limit on size holds if the zip lies. */
function unpack(zip: Uint8Array, listed: UnzipFileInfo[]): ZipContents["sheets"] {
  const awaited = [...listed];
  const sheets: ZipContents["sheets"] = [];
  let isOpen = false;
  let silence = 0;
  let met = 0;
  const stream = new Unzip((file) => {
    if (++met > IMPORT_LIMITS.zipEntries) throw new BadFile(DAMAGED);
    const index = awaited.findIndex(({ name }) => name === file.name);
    const [entry] = index < 0 ? [] : awaited.splice(index, 1);
    if (!entry) return;
    const bytes = new Uint8Array(entry.originalSize);
    let filled = 0;
    [isOpen, silence] = [true, 0];
    file.ondata = (error, piece, isLast) => {
      if (error || filled + piece.length > bytes.length) throw new BadFile(DAMAGED);
      bytes.set(piece, filled);
      filled += piece.length;
      if (piece.length > 0) silence = 0;
      isOpen = !isLast;
      if (isLast && filled === bytes.length) sheets.push({ name: oneLine(file.name), bytes });
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let start = 0; start < zip.length && sheets.length < listed.length; start += PIECE) {
    stream.push(zip.subarray(start, start + PIECE), start + PIECE >= zip.length);
    silence += PIECE;
    if (isOpen && silence > LONGEST_SILENCE) break;
  }
  if (sheets.length < listed.length) throw new BadFile(DAMAGED);
  return sheets;
}

export function openZip(zip: Uint8Array): ZipContents {
  try {
    const entries = directoryOf(zip).filter(({ name }) => !isLitter(name));
    const inner = entries.find(({ name }) => /\.zip$/i.test(name));
    if (inner) throw new BadFile(`holds another zip, ${oneLine(inner.name)}: unpack it first`);
    const listed = entries.filter(({ name }) => isSheet(name));
    if (listed.length > IMPORT_LIMITS.sheets) throw new BadFile(TOO_MANY);
    if (sum(listed, ({ originalSize }) => originalSize) > IMPORT_LIMITS.bytes) {
      throw new BadFile(`${TOO_LARGE} once unpacked`);
    }
    const others = entries.filter(({ name }) => !isSheet(name)).map(({ name }) => oneLine(name));
    return { sheets: unpack(zip, listed), others };
  } catch (error) {
    throw error instanceof BadFile ? error : new BadFile(DAMAGED);
  }
}
