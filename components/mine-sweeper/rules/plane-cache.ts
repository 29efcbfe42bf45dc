import type { ChunkKey } from './chunk-grid.ts';
import { newPlane, type Plane } from './plane.ts';

// 2 MB of planes: room for the whole front of a flood across the largest board that it can span.
const CAPACITY = 4096;

/** Planes that can be made again. The oldest is written over, so a plane must be used before many more are got. */
export class PlaneCache {
  private readonly held = new Map<ChunkKey, Plane>();
  private readonly slots: { key: ChunkKey; readonly plane: Plane }[] = [];
  private nextSlot = 0;

  /** `make` fills in the spare plane and returns it, or returns a shared one. */
  constructor(private readonly make: (key: ChunkKey, spare: Plane) => Plane) {}

  get(key: ChunkKey): Plane {
    return this.held.get(key) ?? this.add(key);
  }

  peek(key: ChunkKey): Plane | undefined {
    return this.held.get(key);
  }

  private add(key: ChunkKey): Plane {
    const slot = (this.slots[this.nextSlot] ??= { key, plane: newPlane() });
    this.nextSlot = (this.nextSlot + 1) % CAPACITY;
    this.held.delete(slot.key);
    slot.key = key;
    const plane = this.make(key, slot.plane);
    this.held.set(key, plane);
    return plane;
  }
}
