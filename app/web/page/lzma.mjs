// Unpacks LZMA. The module is a fifth smaller in LZMA than in any format that browsers can unpack themselves. This
// reads only what engine/formats/web/PageBlock.cpp writes: a raw stream with lc = 3, lp = 0 and pb = 0. The names and
// numbers come from the LZMA format.

const probabilityOne = 2048;
/** The states below this one follow a literal, and the others a match. */
const firstMatchState = 7;

/**
 * Makes a table of `size` bit probabilities, which all start at one half.
 * @param {number} size
 */
function newModel(size) {
  return new Uint16Array(size).fill(probabilityOne / 2);
}

class RangeDecoder {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.next = 5;
    this.range = 0xffffffff;
    this.code = bytes.subarray(1, 5).reduce((code, byte) => 256 * code + byte, 0);
  }

  refill() {
    if (this.range < 0x1000000) {
      this.range *= 256;
      this.code = 256 * this.code + this.bytes[this.next++];
    }
  }

  /**
   * Reads a bit, and moves its probability towards the value that was read.
   * @param {Uint16Array} model
   * @param {number} index
   */
  bit(model, index) {
    const bound = (this.range >>> 11) * model[index];
    const bit = this.code < bound ? 0 : 1;
    if (bit) {
      this.range -= bound;
      this.code -= bound;
      model[index] -= model[index] >> 5;
    } else {
      this.range = bound;
      model[index] += (probabilityOne - model[index]) >> 5;
    }
    this.refill();
    return bit;
  }

  /**
   * Reads a number whose bits are coded without probabilities.
   * @param {number} bits
   */
  direct(bits) {
    let number = 0;
    for (let i = 0; i < bits; ++i) {
      this.range >>>= 1;
      const bit = this.code < this.range ? 0 : 1;
      this.code -= bit * this.range;
      number = 2 * number + bit;
      this.refill();
    }
    return number;
  }

  /**
   * Reads a number from a tree of probabilities, highest bit first.
   * @param {Uint16Array} model
   * @param {number} root
   * @param {number} bits
   */
  tree(model, root, bits) {
    let node = 1;
    while (node < 1 << bits)
      node = 2 * node + this.bit(model, root + node);
    return node - (1 << bits);
  }

  /**
   * Reads a number from a tree of probabilities, lowest bit first.
   * @param {Uint16Array} model
   * @param {number} root
   * @param {number} bits
   */
  reversedTree(model, root, bits) {
    const backwards = this.tree(model, root, bits);
    let number = 0;
    for (let i = 0; i < bits; ++i)
      number = 2 * number + (backwards >> i & 1);
    return number;
  }
}

class LzmaDecoder extends RangeDecoder {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    super(bytes);
    this.literals = newModel(8 * 0x300);
    this.slots = newModel(4 * 64);
    this.nearDistances = newModel(115);
    this.alignment = newModel(16);
  }

  /**
   * @param {number} previous The byte before the literal.
   * @param {number | undefined} expected Right after a match, the byte that would have continued the match.
   */
  literal(previous, expected) {
    const root = 0x300 * (previous >> 5);
    let node = 1;
    for (let shift = 7; shift >= 0; --shift) {
      const agrees = expected !== undefined && node === (256 + expected) >> (shift + 1);
      node = 2 * node + this.bit(this.literals, root + node + (agrees ? 0x100 << (expected >> shift & 1) : 0));
    }
    return node - 256;
  }

  /** @param {Uint16Array} model Two choice bits, followed by the trees for short, medium and long matches. */
  matchLength(model) {
    if (!this.bit(model, 0))
      return 2 + this.tree(model, 8, 3);
    return this.bit(model, 1) ? 18 + this.tree(model, 24, 8) : 10 + this.tree(model, 16, 3);
  }

  /** @param {number} length The length of the match. */
  distance(length) {
    const slot = this.tree(this.slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4)
      return 1 + slot;
    const bits = (slot >> 1) - 1;
    const least = (2 + (slot & 1)) << bits;
    if (slot < 14)
      return 1 + least + this.reversedTree(this.nearDistances, least - slot, bits);
    return 1 + least + 16 * this.direct(bits - 4) + this.reversedTree(this.alignment, 0, 4);
  }
}

/**
 * @param {Uint8Array} packed
 * @param {number} size The number of bytes after unpacking.
 */
export function unpackLzma(packed, size) {
  const decoder = new LzmaDecoder(packed);
  const [isMatch, isRepeat, isOlder, isLong, isThirdOrFourth, isFourth] = Array.from({length: 6}, () => newModel(12));
  const [newLengths, repeatLengths] = [newModel(280), newModel(280)];
  const distances = [1, 1, 1, 1]; // The distances of the last four matches, newest first.
  const bytes = new Uint8Array(size);
  let state = 0;
  for (let at = 0; at < size;) {
    const followsAMatch = state >= firstMatchState;
    if (!decoder.bit(isMatch, state)) {
      bytes[at] = decoder.literal(at > 0 ? bytes[at - 1] : 0, followsAMatch ? bytes[at - distances[0]] : undefined);
      ++at;
      state = Math.max(state - (state < 10 ? 3 : 6), 0);
      continue;
    }
    let length = 1;
    if (!decoder.bit(isRepeat, state)) {
      length = decoder.matchLength(newLengths);
      distances.pop();
      distances.unshift(decoder.distance(length));
      state = followsAMatch ? 10 : 7;
    } else {
      let age = decoder.bit(isOlder, state);
      if (age && decoder.bit(isThirdOrFourth, state))
        age = 2 + decoder.bit(isFourth, state);
      distances.unshift(...distances.splice(age, 1));
      if (age || decoder.bit(isLong, state))
        length = decoder.matchLength(repeatLengths);
      const afterALiteral = length > 1 ? 8 : 9;
      state = followsAMatch ? 11 : afterALiteral;
    }
    for (const end = at + length; at < end; ++at)
      bytes[at] = bytes[at - distances[0]];
  }
  return bytes;
}
