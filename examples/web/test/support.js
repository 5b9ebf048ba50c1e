// A checker of outputs that shares no code with the library.

/** Rows are separated by "/", and each character is a value. */
export function gridOf(art) {
  const rows = art.split("/");
  const values = Array.from(rows.join(""), (character) => character.codePointAt(0));
  return { width: rows[0].length, height: rows.length, values };
}

function tabulate(width, height, valueAt) {
  return Array.from({ length: width * height }, (_, i) =>
    valueAt(i % width, Math.floor(i / width)),
  );
}

export function crop({ width, values }, left, top, across, down) {
  return tabulate(across, down, (x, y) => values[(top + y) * width + left + x]);
}

function windowsOf(grid, side) {
  const [across, down] = [grid.width - side + 1, grid.height - side + 1];
  return tabulate(across, down, (x, y) => crop(grid, x, y, side, side).join());
}

/** The windows of a square sample that is wrapped, turned and mirrored. */
export function learnedWindows({ width: n, values }, side) {
  const found = [];
  for (let turn = 0; turn < 8; turn++) {
    const turned = tabulate(2 * n, 2 * n, (x, y) => {
      const [a, b] = [turn & 1 ? n - 1 - (x % n) : x % n, turn & 2 ? n - 1 - (y % n) : y % n];
      return turn & 4 ? values[a * n + b] : values[b * n + a];
    });
    found.push(...windowsOf({ width: 2 * n, height: 2 * n, values: turned }, side));
  }
  return new Set(found);
}

export function foreignWindows(sample, output, side = 3) {
  const learned = learnedWindows(sample, side);
  return windowsOf(output, side).filter((each) => !learned.has(each));
}
