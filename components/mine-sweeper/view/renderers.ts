import type { Surface } from '../../../src/board/surface.ts';
import type { MineKit } from '../types.ts';
import { CanvasRenderer } from './canvas-renderer.ts';
import type { Picture, Renderer } from './picture.ts';
import { WebGlRenderer } from './webgl-renderer.ts';

/** Draws with the renderer that the options name. Canvas 2D stands in while WebGL is missing or lost. */
export class Renderers {
  private readonly plain = new CanvasRenderer();
  private webGl?: WebGlRenderer;
  private wanted = 'canvas';

  constructor(
    private readonly kit: MineKit,
    private readonly surface: Surface,
    private readonly onChange: () => void,
  ) {
    surface.replaceCanvas(this.plain.canvas);
    kit.host.addController({ hostUpdated: () => this.followOptions() });
  }

  draw(picture: Picture): void {
    const renderer: Renderer = this.wanted === 'webgl' && this.webGl?.isLost === false ? this.webGl : this.plain;
    if (renderer.canvas !== this.surface.canvas) {
      this.surface.replaceCanvas(renderer.canvas);
      renderer.reset();
    }
    renderer.draw(picture);
  }

  reset(): void {
    this.plain.reset();
  }

  private followOptions(): void {
    const { options, settings, notices, text } = this.kit;
    if (options.renderer === this.wanted) return;
    if (options.renderer === 'webgl' && !(this.webGl ??= WebGlRenderer.create(this.onChange))) {
      settings.choose({ renderer: 'canvas' });
      return notices.report('unsupported', () => text('noWebGl'));
    }
    this.wanted = options.renderer;
    this.onChange();
  }
}
