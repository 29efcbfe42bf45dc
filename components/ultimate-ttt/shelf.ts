import * as v from 'valibot';
import type { Store } from '../../src/storage/storage-mixin.ts';
import type { Mode } from './rules/types.ts';

const tally = v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0);
const entrySchema = v.object({
  x: tally,
  o: tally,
  draws: tally,
  /** The mode's board, while another mode or the start screen is on show. */
  save: v.fallback(v.optional(v.string()), undefined),
});
const notesSchema = v.fallback(v.record(v.string(), v.unknown()), {});

export type ShelfEntry = v.InferOutput<typeof entrySchema>;

export const EMPTY_ENTRY: ShelfEntry = { x: 0, o: 0, draws: 0, save: undefined };

/** Each mode's score and waiting board, in the notes of the slot that the element has with no `mode` attribute. */
export class Shelf {
  constructor(private readonly store: Store) {}

  read(mode: Mode): ShelfEntry {
    return v.parse(v.fallback(entrySchema, EMPTY_ENTRY), this.notes[mode]);
  }

  update(mode: Mode, changes: Partial<ShelfEntry>): void {
    const before = this.read(mode);
    if (Object.entries(changes).every(([name, value]) => before[name as keyof ShelfEntry] === value)) return;
    this.store.slotFor({}).update({ notes: { ...this.notes, [mode]: { ...before, ...changes } } });
  }

  /** Before a board that cannot be opened is taken off. Returns whether it worked. */
  setAside(): boolean {
    return this.store.slotFor({}).setAside();
  }

  private get notes(): Record<string, unknown> {
    return v.parse(notesSchema, this.store.slotFor({}).peek()?.notes);
  }
}
