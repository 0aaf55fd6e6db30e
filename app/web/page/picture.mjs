// The canvas that shows the game, at the screen's own resolution.
import {element} from './document.mjs';

const captionSize = 48; // Pixels. Captions are measured and written at this size, and then scaled.

// These sizes are in CSS pixels. Letters are larger on a phone: it is held nearer than a monitor, but its pixels are
// far smaller.
const finger = 44;
const letterOnATouchScreen = 12;
const letterOnAMonitor = 9;

export class Picture {
  constructor() {
    this.canvas = /** @type {HTMLCanvasElement} */ (element('picture'));
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d', {alpha: false}));
    /** The centre of the area for the picture. The module measures positions from here. */
    this.centre = {x: 0, y: 0};
    this.toldRoom = '';
    // A browser that is short of memory discards the canvas's pixels. Sending the layout again makes the module
    // repaint.
    this.canvas.addEventListener('contextrestored', () => { this.toldRoom = ''; });
  }

  /**
   * If the layout has changed, tells the module the area for the picture and which controls cover it.
   * @param {import('./module.mjs').Player} player
   * @param {boolean} isTouched
   */
  tellRoom(player, isTouched) {
    const nodes = [...['frame', 'room', 'safe'].map(element), ...document.querySelectorAll('nav, .control')];
    const boxes = nodes.map(node => node.getBoundingClientRect()).filter((box, i) => i < 3 || box.height > 0);
    const x = boxes[0].left + boxes[0].width / 2;
    const y = boxes[0].top + boxes[0].height / 2;
    const edges = boxes.map(box => [box.left - x, box.top - y, box.right - x, box.bottom - y]);
    const room = JSON.stringify([edges, isTouched, devicePixelRatio]);
    // A hidden iframe has no size.
    if (room === this.toldRoom || boxes[1].width * boxes[1].height === 0)
      return;
    this.toldRoom = room;
    this.centre = {x, y};
    player.push(edges);
    player.api.setRoom(isTouched ? finger : 0, isTouched ? letterOnATouchScreen : letterOnAMonitor);
  }

  /**
   * Imports.h describes the numbers.
   * @param {ImageData} image
   * @param {number} left
   * @param {number} top
   * @param {number} pixelSize
   */
  show(image, left, top, pixelSize) {
    const {canvas, centre} = this;
    if (canvas.width !== image.width || canvas.height !== image.height) {
      canvas.width = image.width;
      canvas.height = image.height;
    }
    /** @param {number} length Rounded to whole pixels of the screen, or the picture would be blurred. */
    const css = length => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
    Object.assign(canvas.style, {
      width: css(image.width * pixelSize),
      height: css(image.height * pixelSize),
      left: css(centre.x + left),
      top: css(centre.y + top),
    });
    this.context.putImageData(image, 0, 0);
  }

  /** Sets the font for captions, and gives the height of its capitals. */
  useFont() {
    this.context.font = `${captionSize}px system-ui, sans-serif`;
    return this.context.measureText('H').actualBoundingBoxAscent || 0.7 * captionSize;
  }

  /**
   * The text's width, in units of a capital letter's height.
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
   * Where a pointer is, from 0 to 1 across and down the canvas.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  placeOf(event) {
    const box = this.canvas.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  }
}
