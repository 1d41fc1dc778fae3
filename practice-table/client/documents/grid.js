/** The grid of the scene in view. The table measures squares, on which a diagonal step is as long as any other. */
import { fault, strict } from "../core/strict.js";

const GRIDLESS = 0;
const SQUARE = 1;

export function gridOf(scene) {
  const { type, size, distance, units } = scene.grid;
  const squareOf = ({ x, y, elevation = 0 }) =>
    [x / size, y / size, elevation / distance + 1e-8].map((along) => Math.floor(along));

  function measurePath(points) {
    if (type !== SQUARE || points.length !== 2) fault("the table measures only between two points on a square grid.");
    const [from, to] = points.map(squareOf);
    const steps = Math.max(...from.map((along, axis) => Math.abs(along - to[axis])));
    return strict("measured path", { distance: steps * distance });
  }

  const isGridless = type === GRIDLESS;
  return strict("canvas.grid", { isGridless, sizeX: size, sizeY: size, distance, units, measurePath });
}
