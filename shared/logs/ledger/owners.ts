import type { Path } from "./texts.ts";

/** Tells which runs a place in the log belongs to, from the places where each run was found. */
export class Owners<Owner> {
  readonly all: Owner[] = [];
  private readonly children = new Map<string | number, Owners<Owner>>();
  private positions: number[] | undefined;

  /** Each owner's paths must be added together. */
  add(path: Path, owner: Owner, depth = 0): void {
    if (this.all.at(-1) !== owner) this.all.push(owner);
    const key = path[depth];
    if (key === undefined) return;
    const child = this.children.get(key) ?? new Owners<Owner>();
    this.children.set(key, child);
    child.add(path, owner, depth + 1);
  }

  /** In a list, an entry goes with the run before it. A field above several runs belongs to them all. */
  of(path: Path, depth = 0): Owner[] {
    const key = path[depth];
    if (key === undefined || this.all.length === 1) return this.all;
    const child = this.children.get(key);
    if (child) return child.of(path, depth + 1);
    return (
      (typeof key === "number" ? this.children.get(this.positionBefore(key))?.all : undefined) ?? this.all
    );
  }

  private positionBefore(position: number): number {
    this.positions ??= [...this.children.keys()]
      .filter((key) => typeof key === "number")
      .sort((first, second) => first - second);
    let [low, high] = [0, this.positions.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.positions[middle] ?? 0) <= position) low = middle;
      else high = middle - 1;
    }
    return this.positions[low] ?? 0;
  }
}
