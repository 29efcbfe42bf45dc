import 'parlor-games/mine-sweeper';
import type { MineSweeperEventMap } from 'parlor-games/mine-sweeper';
import { createApp, h, ref } from 'vue';

const played = ref('');
const onGameMove = ({ detail: { move } }: MineSweeperEventMap['game-move']) =>
  (played.value = `${move.row},${move.col}`);

createApp(() => [
  h('mine-sweeper', { autostart: true, noStorage: true, rows: 12, onGameMove }),
  h('output', played.value),
]).mount('main');
