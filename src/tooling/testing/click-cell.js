/** With the real mouse of a Puppeteer page. `game` is a handle, in that page or in a frame at its top left corner. */
export async function clickCell(page, game, row, col) {
  const centreOf = async (element, ...cell) => {
    await element.settled;
    const { x, y, width, height } = element.cellRect(...cell);
    return [x + width / 2, y + height / 2];
  };
  await page.mouse.click(...(await game.evaluate(centreOf, row, col)));
}
