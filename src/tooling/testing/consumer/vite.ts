import 'parlor-games/themes/neon.css';
import 'parlor-games/ultimate-ttt';

document.querySelector('ultimate-ttt')!.addEventListener('game-move', ({ detail: { move } }) => {
  document.querySelector('output')!.value = `${move.row},${move.col}`;
});
