// The canvas, which has a pixel for each of the screen's.
import {element} from './document.mjs';

const captionSize = 48; // Pixels. Captions are measured and written at this size, and then scaled.

export class Picture {
  constructor() {
    this.canvas = /** @type {HTMLCanvasElement} */ (element('picture'));
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d', {alpha: false}));
    this.room = {width: 1, height: 1};
  }

  /** The room for the picture, in the screen's pixels. */
  measure() {
    const {width, height} = element('room').getBoundingClientRect();
    this.room = {width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio)};
    return this.room;
  }

  /** @param {ImageData} image */
  show(image) {
    const {canvas, room} = this;
    if (canvas.width !== image.width || canvas.height !== image.height) {
      canvas.width = image.width;
      canvas.height = image.height;
    }
    // It lies on whole pixels, or it would be blurred. Only the picture for a huge screen needs enlarging.
    const fits = room.width - image.width < 2 || room.height - image.height < 2;
    const scale = fits ? 1 : Math.min(room.width / image.width, room.height / image.height);
    /** @param {number} pixels */
    const css = pixels => `${Math.floor(pixels) / devicePixelRatio}px`;
    Object.assign(canvas.style, {
      width: css(image.width * scale),
      height: css(image.height * scale),
      left: css((room.width - image.width * scale) / 2),
      top: css((room.height - image.height * scale) / 2),
    });
    this.context.putImageData(image, 0, 0);
  }

  /** Sets the font for captions, and gives the height of its capitals. */
  useFont() {
    this.context.font = `${captionSize}px system-ui, sans-serif`;
    return this.context.measureText('H').actualBoundingBoxAscent || 0.7 * captionSize;
  }

  /**
   * In heights of a capital.
   * @param {string} text
   */
  textWidth(text) {
    const capital = this.useFont();
    return this.context.measureText(text).width / capital;
  }

  /**
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} height
   * @param {number} colour 0xAARRGGBB.
   */
  showCaption(text, x, y, height, colour) {
    const scale = height / this.useFont();
    this.context.setTransform(scale, 0, 0, scale, x, y);
    const [alpha, red, green, blue] = [24, 16, 8, 0].map(shift => colour >> shift & 255);
    this.context.fillStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
    this.context.fillText(text, 0, 0);
  }

  /**
   * Where a pointer is, from 0 to 1 across and down the picture.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  placeOf(event) {
    const box = this.canvas.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  }
}
