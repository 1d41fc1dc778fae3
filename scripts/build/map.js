// Draws the sample delve's map, in ink on paper. Its lengths are in squares.
import { importSource } from "./code.js";
import { writeFiles } from "./files.js";

const INK = "#26211c";
const PAPER = "#f7f3e9";
const STONE = "#e6dcc4";

const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");
const rect = ([x, y, width, height], more = "") =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${more}/>`;
const circle = (x, y, radius, more = "") => `<circle cx="${x}" cy="${y}" r="${radius}" ${more}/>`;
const path = (line, more = "") => `<path d="${line}" ${more}/>`;
const group = (style, ...parts) => `<g ${style}>${parts.join("")}</g>`;

/** Four patches of strokes, each across the last. */
const HATCHING =
  '<pattern id="rock" width=".6" height=".6" patternUnits="userSpaceOnUse" patternTransform="rotate(32)">' +
  path(
    times(3, (index) => {
      const at = (index + 0.5) / 10;
      return `M.02 ${at}h.26M${at + 0.3} .02v.26M${at} .32v.26M.32 ${at + 0.3}h.26`;
    }),
    `stroke="${INK}" stroke-width=".016" stroke-linecap="round" opacity=".7"`,
  ) +
  "</pattern>";

const GRID =
  '<pattern id="grid" width="1" height="1" patternUnits="userSpaceOnUse">' +
  rect([0, 0, 1, 1], `fill="${PAPER}" stroke="#c9bda2" stroke-width=".025"`) +
  "</pattern>";

/** Stones strewn in a spiral, the largest in the middle. */
const rubble = (x, y, spread) =>
  times(16, (index) => {
    const distance = spread * Math.sqrt(index / 16);
    const [across, down] = [Math.cos, Math.sin].map((wave) => distance * wave(index * 2.4));
    return circle((x + across).toFixed(2), (y + down).toFixed(2), (0.1 - index * 0.004).toFixed(3));
  });

const pillar = (x, y) => rect([x - 0.3, y - 0.3, 0.6, 0.6]) + circle(x, y, 0.22, `fill="${PAPER}"`);
const burrow = (x, y, radius) => rubble(x, y, radius * 1.6) + circle(x, y, radius, `fill="${INK}"`);
const steps = times(5, (index) => path(`M${0.15 + index * 0.19} ${4.32 - index * 0.06}v${0.36 + index * 0.12}`));
const niches = times(3, (row) => path(`M13.95 ${row + 1.18}h-.25a.32 .32 0 0 0 0 .64h.25z`));
const door = rect([11.08, 4.9, 0.84, 0.2], `fill="${PAPER}"`);
const tomb =
  rect([9.25, 8.15, 0.9, 1.6], 'rx=".06"') +
  rect([9.38, 8.28, 0.64, 1.34], `fill="${INK}"`) +
  path("M9.2 8.1l.92-.08.07.74-.3-.1-.24.2-.38-.08z") +
  path("M10.3 9.2l.3-.1.2.16.36-.06.04.62-.88.06z");

const FURNITURE = [
  [steps, pillar(2, 2), pillar(2, 7), burrow(6.4, 7.4, 0.32), rubble(8, 2.5, 0.36)],
  [niches, door],
  [tomb, burrow(13.4, 9.4, 0.3)],
].flat();

function drawMap({ MAP, ROOMS, PASSAGES }) {
  const floors = [...ROOMS.map(({ floor }) => floor), ...PASSAGES].map((floor) => rect(floor)).join("");
  const numbers = ROOMS.map(
    ({ floor: [x, y] }, index) => `<text x="${(x + 0.14) * 100}" y="${(y + 0.46) * 100}">${index + 1}</text>`,
  );
  // Foundry's canvas cannot load an SVG that has no width and height.
  const size = `width="${MAP.columns * MAP.square}" height="${MAP.rows * MAP.square}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${MAP.columns} ${MAP.rows}">`,
    `<defs>${HATCHING}${GRID}</defs>`,
    rect([0, 0, MAP.columns, MAP.rows], `fill="${MAP.ground}"`),
    group('stroke="url(#rock)" stroke-width="1.1" stroke-linejoin="round"', floors),
    group(`stroke="${INK}" stroke-width=".18" stroke-linejoin="round"`, floors),
    group('fill="url(#grid)"', floors),
    group(`fill="${STONE}" stroke="${INK}" stroke-width=".025" stroke-linejoin="round"`, ...FURNITURE),
    group(
      'transform="scale(.01)" fill="#8d2c20" font-family="Georgia, serif" font-size="44" font-weight="700"',
      ...numbers,
    ),
    "</svg>\n",
  ].join("\n");
}

export async function buildMap(distDir) {
  const plan = await importSource("src/play/world/delve-plan.ts");
  return writeFiles(distDir, [[plan.MAP.file, drawMap(plan)]]);
}
