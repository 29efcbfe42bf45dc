import type {} from 'parlor-games/jsx';
import 'parlor-games/memory-cards';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [played, setPlayed] = useState('');
  return (
    <>
      <memory-cards
        autostart
        no-storage
        pairs={6}
        flip-delay="500"
        ongame-move={({ detail: { move } }) => setPlayed(`${move.row},${move.col}`)}
      />
      <output>{played}</output>
    </>
  );
}

createRoot(document.querySelector('main')!).render(<App />);

// @ts-expect-error There is no such level.
export const badLevel = <mine-sweeper level="impossible" />;
// @ts-expect-error A score can only be read.
export const badScore = <blast-board score={1} />;
