export const ink = '#3b2f3a';
export const white = '#fffdf8';
export const gleam = '#fff7';
export const shadow = '#3b2f3a24';
export const pink = '#f79aa8';
export const blush = '#ff7a9066';
export const red = '#e5504f';
export const gold = '#ffcf4a';
export const orange = '#f7a044';
export const rust = '#cf6a2a';
export const cream = '#fbe6c2';
export const cardboard = '#dfae72';
export const fawn = '#c49a78';
export const brown = '#85573f';
export const silver = '#b4bccb';
export const slate = '#77819a';
export const soot = '#524a5e';
export const lime = '#cbe86b';
export const grass = '#8fcf7a';
export const teal = '#35aaa2';
export const water = '#8fd3f2';
export const blue = '#4a86d8';
export const violet = '#7455bd';
export const night = '#414a8c';

export const pale = {
  blue: '#d6ecfb',
  green: '#e0f3d2',
  lilac: '#e7defa',
  mint: '#d2f1e8',
  peach: '#ffe3d0',
  rose: '#fddde6',
  yellow: '#fff3c4',
};
