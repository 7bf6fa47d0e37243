// What the compiler makes alike for every solution. It is kept with the compiler's own files, so a later
// visit need not make it again, and it goes when they do.

export type Bytes = Uint8Array<ArrayBuffer>;

/** The header that holds the hash of all that a part was made from. */
const MADE_FROM = "made-from";

export class Prebuilt {
  private readonly inMemory = new Map<string, Bytes>();

  private constructor(
    private readonly folder: string,
    private readonly cache?: Cache,
  ) {}

  /** There is no cache on plain HTTP, or in some private windows. */
  static async beside(folder: string): Promise<Prebuilt> {
    return new Prebuilt(folder, await self.caches?.open(folder).catch(() => undefined));
  }

  /** A part that was kept is made anew if its `recipe` has changed, as with a new version of the page. */
  async get(name: string, recipe: string, make: () => Promise<Bytes>): Promise<Bytes> {
    const part = this.inMemory.get(name) ?? (await this.keptOrMade(this.folder + name, recipe, make));
    this.inMemory.set(name, part);
    return part;
  }

  private async keptOrMade(address: string, recipe: string, make: () => Promise<Bytes>): Promise<Bytes> {
    if (!this.cache) return make();
    const hash = new Uint8Array(
      await crypto.subtle.digest("SHA-256", new TextEncoder().encode(recipe)),
    ).join();
    const kept = await this.cache
      .match(address)
      .then((found) => (found?.headers.get(MADE_FROM) === hash ? found.arrayBuffer() : undefined))
      .catch(() => undefined);
    if (kept) return new Uint8Array(kept);
    const part = await make();
    // With no room it is made again next time.
    await this.cache.put(address, new Response(part, { headers: { [MADE_FROM]: hash } })).catch(() => {});
    return part;
  }
}
