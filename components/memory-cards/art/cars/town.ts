import type { Picture } from '../sketch.ts';
import {
  asphalt,
  blue,
  brown,
  cream,
  glass,
  grass,
  ink,
  lilac,
  navy,
  pink,
  red,
  silver,
  slate,
  tan,
  teal,
  white,
  yellow,
} from './paints.ts';
import {
  beacon,
  body,
  box,
  cloud,
  disc,
  driver,
  fir,
  ground,
  headOn,
  pane,
  road,
  shape,
  shine,
  skyline,
  star,
  tube,
  wheels,
} from './parts.ts';

/** Vehicles of the city streets. */
export const town: Picture[] = [
  {
    names: 'Fire engine|Пожарная машина|Paloauto|消防車',
    backdrop: '#ffe9d2',
    draw(sketch) {
      cloud(sketch, 16, 14);
      road(sketch);
      shape(sketch, 'M18 50l4-14h10l4 14z', slate);
      sketch.at(10, 41, 1, -23, () => {
        tube(sketch, 'M7-5V5M18-5V5M29-5V5M40-5V5M51-5V5M62-5V5', white, 1);
        tube(sketch, 'M0-5H69M0 5H69', white, 2);
      });
      beacon(sketch, 77, 40, blue);
      body(sketch, 'M7 79V51q0-3 3-3H59V44q0-4 4-4H82q6 0 8 7l3 15V79z', red, () => sketch.line('M0 68H100', white, 4));
      pane(sketch, 'M65 45H83l4 16H65z', () => driver(sketch, 75, 55, 0.7));
      disc(sketch, 47, 59, 8, yellow);
      sketch.line('M47 59a2 2 0 1 1 3-3q3 7-4 7-4-1-4-5', ink, 1);
      shape(sketch, box(12, 53, 22, 10), silver);
      sketch.line('M15 58H31', ink, 1);
      disc(sketch, 91, 68, 3, yellow);
      tube(sketch, 'M7 78H93', silver);
      wheels(sketch, [27, 73], 79, 10);
    },
  },
  {
    names: 'Taxi|Такси|Taksi|タクシー',
    backdrop: '#e6e0fa',
    draw(sketch) {
      skyline(sketch, lilac);
      road(sketch);
      sketch.at(50, 0, 1, 0, () =>
        headOn(sketch, () => {
          shape(sketch, box(-13, 11, 26, 12, 3), white);
          sketch.fill('M-9 13h6v4h-6zM-3 17h6v4h-6zM3 13h6v4H3z', ink);
          body(sketch, 'M-38 80V62q0-8 7-11l6-21q2-8 10-8H15q8 0 10 8l6 21q7 3 7 11V80z', yellow);
          pane(sketch, 'M-25 49l5-18q1-3 5-3H15q4 0 5 3l5 18z', () => {
            driver(sketch, -10, 41, 1);
            shine(sketch, 'M8 43l7-10M15 44l3-5');
          });
          for (let square = 0; square < 9; square++)
            sketch.fill(box(square * 4 - 18, 54 + (square % 2) * 4, 4, 4, 0), ink);
        }),
      );
    },
  },
  {
    names: 'Police car|Полицейская машина|Poliisiauto|パトカー',
    backdrop: '#d3e2f7',
    draw(sketch) {
      star(sketch, 14, 14, 0.8);
      star(sketch, 86, 12, 0.6);
      star(sketch, 10, 36, 0.5);
      sketch.fill('M0 80L100 88v12H0z', asphalt);
      sketch.at(103, 6, -0.98, 5, () => {
        beacon(sketch, 36, 30, red);
        beacon(sketch, 58, 30, blue);
        tube(sketch, 'M33 30H61', silver, 2);
        body(sketch, 'M9 76V58q0-6 9-7l6-14q2-6 9-6H58q6 0 9 6l7 14q20 2 20 13V76z', navy, () =>
          sketch.fill('M18 28H76V51H66V80H34V51H18z', white),
        );
        shape(sketch, 'M25 51l5-14H42V51z', glass);
        pane(sketch, 'M47 37H61l7 14H47z', () => driver(sketch, 56, 46, 0.7));
        star(sketch, 50, 64, 1.3);
        shine(sketch, 'M74 56l8 2');
        disc(sketch, 91, 63, 3, yellow);
        tube(sketch, 'M8 74H94', silver);
        wheels(sketch, [26, 75], 76, 11);
      });
    },
  },
  {
    names: 'Ambulance|Скорая помощь|Ambulanssi|救急車',
    backdrop: '#cfeee0',
    draw(sketch) {
      ground(sketch, grass, 56);
      sketch.fill('M0 100V80L40 50H60l40 30v20z', asphalt);
      fir(sketch, 7, 62, 0.9);
      fir(sketch, 94, 58, 0.8);
      sketch.at(55, 2, 0.97, 6, () =>
        headOn(sketch, () => {
          sketch.mirrored(() => beacon(sketch, 24, 17, blue));
          body(sketch, box(-34, 16, 68, 64, 6), white, () => sketch.fill(box(-40, 58, 80, 22), red));
          disc(sketch, 0, 22, 13, blue);
          sketch.at(0, 22, 1, 0, () => sketch.around(3, () => sketch.fill(box(-2, -9, 4, 18, 1), white)));
          pane(sketch, box(-27, 38, 54, 16, 4), () => {
            driver(sketch, 13, 48, 0.75, white);
            shine(sketch, 'M-20 50l6-8M-12 50l3-4');
          });
        }),
      );
    },
  },
  {
    names: 'Double-decker bus|Двухэтажный автобус|Kaksikerroksinen bussi|二階建てバス',
    backdrop: '#dff1fb',
    draw(sketch) {
      cloud(sketch, 8, 30);
      road(sketch);
      sketch.at(100, 0, -1, 0, () => {
        body(sketch, box(11, 10, 78, 71, 9), red, () => sketch.line('M0 41H100', cream, 6));
        shine(sketch, 'M21 14H48');
        for (const x of [17, 34, 51, 68])
          pane(sketch, box(x, 19, 14, 15, 3), () => {
            if (x !== 34) driver(sketch, x + 7, 29, 0.6, x === 51 ? white : tan);
          });
        for (const x of [17, 68]) pane(sketch, box(x, 48, 14, 15, 3), () => driver(sketch, x + 7, 58, 0.6));
        shape(sketch, box(40, 48, 20, 29), glass);
        sketch.line('M50 48V77', ink);
        disc(sketch, 87, 70, 3, yellow);
        wheels(sketch, [26, 74], 81, 9, yellow);
      });
    },
  },
  {
    names: 'Ice-cream van|Фургон с мороженым|Jäätelöauto|アイスクリームカー',
    backdrop: '#fff6cf',
    draw(sketch) {
      ground(sketch, grass);
      sketch.line('M78 22q-3 10 0 20M89 30L80 44', ink, 0.8);
      sketch.oval(77, 15, 7, 8, blue, ink);
      sketch.oval(89, 25, 6, 7, red, ink);
      shine(sketch, 'M74 13l2-2');
      cloud(sketch, 15, 22, 0.8);
      sketch.at(42, 24, 1, 14, () => {
        shape(sketch, 'M-9-3L0 19 9-3z', tan);
        sketch.line('M-5 1l8 8M5 1l-8 8', brown, 1);
        shape(sketch, 'M-9-1a3 3 0 0 1-1-6a10 9 0 0 1 20 0a3 3 0 0 1-1 6q-3 2-5 0-4 3-8 0-2 2-5 0z', pink);
        disc(sketch, 0, -17, 3, red);
        shine(sketch, 'M-6-8l2-3');
      });
      body(sketch, 'M9 80V46q0-6 6-6H70q7 0 10 6l6 14q7 2 7 8V80z', white, () => sketch.fill('M0 66H100V90H0z', pink));
      shape(sketch, box(17, 48, 38, 18), slate);
      sketch.inside(box(17, 48, 38, 18), () => driver(sketch, 36, 60, 0.75, white));
      for (let stripe = 0; stripe < 6; stripe++)
        shape(sketch, `M${15 + stripe * 7} 44h7v5a3 3 0 0 1-7 0z`, stripe % 2 ? white : red);
      shape(sketch, 'M64 46H74l6 14H64z', glass);
      tube(sketch, 'M15 67H57', teal, 2);
      disc(sketch, 90, 69, 3, yellow);
      wheels(sketch, [26, 74], 81, 9, white);
    },
  },
];
