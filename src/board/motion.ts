import { clamp } from './geometry.ts';

const EASING_STEPS = 48;

/** The duration and easing tokens, for animations on a canvas. */
export class Motion {
  private easing = '';
  private curve = [0, 1];

  /** `probe` carries the tokens as its animation properties. */
  constructor(private readonly probe: HTMLElement) {}

  /** Reads the tokens afresh, and gives the duration in ms: 0 when motion is reduced. */
  begin(): number {
    const { animationDuration, animationTimingFunction } = getComputedStyle(this.probe);
    if (animationTimingFunction && animationTimingFunction !== this.easing) this.sample(animationTimingFunction);
    return parseFloat(animationDuration) * 1000 || 0;
  }

  ease(progress: number): number {
    const position = clamp(progress, 0, 1) * (this.curve.length - 1);
    const [from, to] = [this.curve[Math.floor(position)], this.curve[Math.ceil(position)]];
    return from + (to - from) * (position % 1);
  }

  /** The browser works the curve out, so every easing that CSS knows will do. */
  private sample(easing: string): void {
    const effect = new KeyframeEffect(null, null, { duration: EASING_STEPS, easing, fill: 'both' });
    const animation = new Animation(effect, null);
    this.easing = easing;
    this.curve = Array.from({ length: EASING_STEPS + 1 }, (_, step) => {
      animation.currentTime = step;
      return effect.getComputedTiming().progress ?? 1;
    });
  }
}
