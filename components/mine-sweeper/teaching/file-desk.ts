import { listen, whileConnected } from '../../../src/board/lifetime.ts';
import { Playthrough } from '../../../src/game/playthrough.ts';
import { Problem, refuseOversize } from '../../../src/game/problem.ts';
import { readBoardFile, type BoardData } from '../files/board-file.ts';
import { MAX_MBF_SIDE, writeMbf } from '../files/mbf.ts';
import { writeTextBoard } from '../files/text-board.ts';
import { areaOf } from '../rules/region.ts';
import type { MineElementTypes, MineKit } from '../types.ts';
import type { Viewer } from './viewer.ts';

/** Writing more would stall the page. */
const MAX_EXPORTED_CELLS = 1_000_000;

export type Format = 'txt' | 'mbf';

/** Boards and recordings coming in, from the page, a picker or a drop, and boards going out. */
export class FileDesk {
  constructor(
    private readonly kit: MineKit,
    private readonly viewer: Viewer,
  ) {
    const claim = (event: DragEvent) => event.dataTransfer?.types.includes('Files') && event.preventDefault();
    whileConnected(kit.host, () => [
      listen(kit.host, 'dragover', claim),
      listen(kit.host, 'drop', (event) => {
        claim(event);
        this.open(event.dataTransfer?.files[0]);
      }),
    ]);
  }

  /** Throws a `Problem`, and then the game stays. */
  load(data: BoardData): void {
    const { deal, recording } = readBoardFile(data);
    const playthrough = new Playthrough<MineElementTypes>(this.kit.definition.rules, deal, '');
    this.kit.notices.dismiss('bad-data');
    this.viewer.offer(playthrough, recording);
    this.kit.dealer.load(playthrough);
  }

  /** A file from the player's own hand. A recording starts to play. */
  open(file: File | undefined): void {
    if (!file) return;
    const { chores, notices, translator } = this.kit;
    chores.start(async () => {
      try {
        refuseOversize({ length: file.size });
        this.load(await file.arrayBuffer());
        this.viewer.play();
      } catch (error) {
        // A folder, or a file that has gone, fails to be read at all.
        notices.report(
          'bad-data',
          () => `${file.name}: ${error instanceof Problem ? translator.explain(error) : String(error)}`,
        );
      }
      this.kit.showDialog(undefined);
    });
  }

  canExport(format: Format): boolean {
    const game = this.kit.session.playthrough?.position;
    if (!game?.isMine) return false;
    return format === 'mbf'
      ? Math.max(game.size.rows, game.size.cols) <= MAX_MBF_SIDE
      : areaOf(game.size) <= MAX_EXPORTED_CELLS;
  }

  export(format: Format): void {
    const { size, isMine, outcome } = this.kit.session.playthrough!.position;
    // The file shows where the mines are.
    if (outcome === 'playing') this.kit.noteAssistance();
    const href = URL.createObjectURL(new Blob([(format === 'mbf' ? writeMbf : writeTextBoard)(size, isMine!)]));
    Object.assign(document.createElement('a'), { href, download: `board-${size.rows}x${size.cols}.${format}` }).click();
    URL.revokeObjectURL(href);
  }
}
