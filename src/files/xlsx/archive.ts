import { unzipSync, type UnzipFileFilter, type Unzipped } from "fflate";
import { checkUnzippedSize } from "../limits";
import { elementsNamed, Malformed } from "./xml";

export const CONTENT_TYPES = "[Content_Types].xml";

export interface Relationship {
  readonly id: string;
  /** The last word of its type, which the strict and the usual format share: "worksheet", "styles". */
  readonly kind: string;
  readonly part: string;
}

function unzip(bytes: Uint8Array, filter: UnzipFileFilter): Unzipped {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    throw new Malformed();
  }
}

/** Part names ignore case, and some writers use Windows paths. */
export function partKey(name: string): string {
  return name.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();
}

function resolvePart(folder: string, target: string): string {
  const path: string[] = [];
  for (const step of (target.startsWith("/") ? target : folder + target).split("/")) {
    if (step === "..") path.pop();
    else if (step !== "" && step !== ".") path.push(step);
  }
  return path.join("/");
}

export function folderOf(part: string): string {
  return part.slice(0, part.lastIndexOf("/") + 1);
}

/** The part that lists what another links to. The package's own links are those of "". */
export function linksPartOf(part: string): string {
  return `${folderOf(part)}_rels/${part.slice(folderOf(part).length)}.rels`;
}

export function relationshipsIn(links: Uint8Array, from: string): Relationship[] {
  return elementsNamed(links, "Relationship").map(({ Id = "", Type = "", Target = "" }) => ({
    id: Id,
    kind: Type.slice(Type.lastIndexOf("/") + 1),
    part: resolvePart(folderOf(from), Target),
  }));
}

/** The zip of a workbook. A part is unpacked only when asked for, so pictures cost nothing. */
export class Archive {
  private readonly sizes = new Map<string, number>();
  private readonly unpacked = new Map<string, Uint8Array>();
  private unzippedBytes = 0;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly file: string,
  ) {
    unzip(bytes, ({ name, originalSize }) => {
      if (this.has(name)) throw new Malformed();
      this.sizes.set(partKey(name), originalSize);
      return false;
    });
  }

  has(part: string): boolean {
    return this.sizes.has(partKey(part));
  }

  /** When it is unpacked. */
  sizeOf(part: string): number {
    return this.sizes.get(partKey(part)) ?? 0;
  }

  read(part: string): Uint8Array {
    const key = partKey(part);
    const known = this.unpacked.get(key);
    this.unzippedBytes += this.sizeOf(part);
    checkUnzippedSize(this.unzippedBytes, this.file);
    const [content] = known ? [known] : Object.values(unzip(this.bytes, ({ name }) => partKey(name) === key));
    if (!content) throw new Malformed();
    this.unpacked.set(key, content);
    return content;
  }

  /** In their order, and under the names that they have in the zip. */
  readAll(): Record<string, Uint8Array> {
    const total = [...this.sizes.values()].reduce((sum, size) => sum + size, 0);
    checkUnzippedSize(total, this.file);
    const order: string[] = [];
    const rest = unzip(this.bytes, ({ name }) => order.push(name) > 0 && !this.unpacked.has(partKey(name)));
    return Object.fromEntries(
      order.map((name) => [name, this.unpacked.get(partKey(name)) ?? rest[name] ?? new Uint8Array()]),
    );
  }

  names(): string[] {
    return [...this.sizes.keys()];
  }

  relationships(part: string): Relationship[] {
    return this.has(linksPartOf(part)) ? relationshipsIn(this.read(linksPartOf(part)), part) : [];
  }
}
