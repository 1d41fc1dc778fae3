/** One drawing in a parent of Foundry's. It is kept until what it shows changes: v14 redraws a bar on every frame of a blow. */
export class Picture {
  #container: PIXI.Container | null = null;
  #subject = "";

  /** @param subject All that `paint` depends on. */
  show(parent: PIXI.Container, subject: unknown, paint: (into: PIXI.Container) => void): void {
    const key = JSON.stringify(subject);
    if (key === this.#subject && parent.children.some((child) => child === this.#container)) return;
    this.erase();
    this.#container = parent.addChild(new PIXI.Container());
    paint(this.#container);
    this.#subject = key;
  }

  setVisible(visible: boolean): void {
    if (this.#container) this.#container.visible = visible;
  }

  /** Foundry may have destroyed it already, with its parent. A text frees its own texture. */
  erase(): void {
    if (this.#container && !this.#container.destroyed) this.#container.destroy({ children: true });
    this.#container = null;
    this.#subject = "";
  }
}
