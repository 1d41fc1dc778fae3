/** A scene's picture, under its tokens. */
import { el } from "./dom.js";

const picture = el("img", { id: "map", alt: "", draggable: false });

/** @param view Where the scene's origin lies on the board, and its scale. */
export function drawMap(board, scene, view) {
  const level = scene?.levels[0]?.background;
  const src = level?.src ?? scene?.background.src;
  if (!src) return picture.remove();
  if (picture.getAttribute("src") !== src) picture.src = src;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  Object.assign(picture.style, {
    left: `${view.x + sceneX * view.scale}px`,
    top: `${view.y + sceneY * view.scale}px`,
    width: `${sceneWidth * view.scale}px`,
    height: `${sceneHeight * view.scale}px`,
    color: level?.color ?? scene.backgroundColor,
  });
  if (!picture.isConnected) board.prepend(picture);
}
