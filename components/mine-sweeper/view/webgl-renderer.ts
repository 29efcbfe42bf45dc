import type { Picture, Renderer } from './picture.ts';
import type { SpriteSheet } from './sprite-sheet.ts';
import { SPRITE_COUNT } from './sprites.ts';

// One triangle that covers the canvas.
const VERTEX_SHADER = `#version 300 es
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1);
}`;

// `squares` holds a colour for each square or, when there is a sprite size, a sprite's index in its red channel.
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D squares, sheet;
uniform vec2 origin;
uniform float pitch, height, spriteSize;
out vec4 color;
void main() {
  vec2 pixel = vec2(gl_FragCoord.x, height - gl_FragCoord.y);
  vec2 square = floor((pixel - origin) / pitch);
  if (square != clamp(square, vec2(0), vec2(textureSize(squares, 0) - 1))) discard;
  color = texelFetch(squares, ivec2(square), 0);
  if (spriteSize == 0.) return;
  int sprite = int(color.r * 255. + .5);
  vec2 corner = vec2(sprite % ${SPRITE_COUNT}, sprite / ${SPRITE_COUNT}) * spriteSize;
  color = texelFetch(sheet, ivec2(corner + pixel - round(origin + square * pitch)), 0);
}`;

const Unit = { squares: 0, sheet: 1 };

/** WebKit uploads a bitmap with its alpha no longer premultiplied, which would give every cell a pale fringe. */
function onCanvas(bitmap: ImageBitmap): OffscreenCanvas {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('2d')!.drawImage(bitmap, 0, 0);
  return canvas;
}

/** WebGL2. It redraws the whole view from a data texture, with every coordinate relative to the view. */
export class WebGlRenderer implements Renderer {
  private program?: WebGLProgram;
  private uploadedSheet?: SpriteSheet;

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly gl: WebGL2RenderingContext,
  ) {}

  /** `undefined` without WebGL2. `onChange` is called when the context is lost, and when it is back. */
  static create(onChange: () => void): WebGlRenderer | undefined {
    const canvas = document.createElement('canvas');
    // The buffer is preserved so that the board can be printed and copied, as a 2D canvas can.
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false, preserveDrawingBuffer: true });
    if (!gl) return undefined;
    const renderer = new WebGlRenderer(canvas, gl);
    canvas.addEventListener('webglcontextlost', (event) => {
      // Otherwise it would never be restored.
      event.preventDefault();
      renderer.program = undefined;
      onChange();
    });
    canvas.addEventListener('webglcontextrestored', onChange);
    return renderer;
  }

  get isLost(): boolean {
    return this.gl.isContextLost();
  }

  draw(picture: Picture): void {
    const { gl, canvas } = this;
    const program = (this.program ??= this.setUp());
    const uniform = (name: string) => gl.getUniformLocation(program, name);
    this.upload(picture);
    gl.uniform2f(uniform('origin'), picture.x, picture.y);
    gl.uniform1f(uniform('pitch'), picture.pitch);
    gl.uniform1f(uniform('height'), canvas.height);
    gl.uniform1f(uniform('spriteSize'), 'sheet' in picture ? picture.sheet.size : 0);
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  reset(): void {
    this.uploadedSheet = undefined;
  }

  release(): void {
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  private upload(picture: Picture): void {
    const { gl } = this;
    const { rows, cols } = picture.region;
    gl.activeTexture(gl.TEXTURE0 + Unit.squares);
    if ('image' in picture) return gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture.image);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, cols, rows, 0, gl.RED, gl.UNSIGNED_BYTE, picture.sprites);
    if (picture.sheet === this.uploadedSheet) return;
    gl.activeTexture(gl.TEXTURE0 + Unit.sheet);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, onCanvas(picture.sheet.image));
    this.uploadedSheet = picture.sheet;
  }

  private setUp(): WebGLProgram {
    const { gl } = this;
    const program = gl.createProgram();
    const attach = (type: GLenum, source: string) => {
      const shader = gl.createShader(type)!;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    };
    attach(gl.VERTEX_SHADER, VERTEX_SHADER);
    attach(gl.FRAGMENT_SHADER, FRAGMENT_SHADER);
    gl.linkProgram(program);
    gl.useProgram(program);
    for (const [name, unit] of Object.entries(Unit)) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.uniform1i(gl.getUniformLocation(program, name), unit);
    }
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    this.reset();
    return program;
  }
}
