// Reads cases and writes answers in the format of Python's marshal.
'use strict';

const tag = (letter) => letter.charCodeAt(0);
const [NONE, TRUE, FALSE, INT, LONG, FLOAT, TEXT, BYTES, LIST] = [...'NTFilgus['].map(tag);
const FRAME_HEADER = 5, ANSWER_HEADER = 9;

class Input {
  constructor(data) {
    this.data = data;
    this.place = 0;
  }

  get ended() {
    return this.place === this.data.length;
  }

  take() {
    const { data } = this, kind = data[this.place++];
    if (kind === NONE) return null;
    if (kind === TRUE || kind === FALSE) return kind === TRUE;
    if (kind === FLOAT) return data.readDoubleLE((this.place += 8) - 8);
    const at = (this.place += 4) - 4;
    const head = data[at] | (data[at + 1] << 8) | (data[at + 2] << 16) | (data[at + 3] << 24);
    if (kind === INT) return head;
    if (kind === LIST) {
      const items = [];
      for (let i = 0; i < head; i++) items.push(this.take());
      return items;
    }
    if (kind === LONG) {
      let magnitude = 0;
      for (let i = 0; i < Math.abs(head); i++) {
        magnitude += data.readUInt16LE((this.place += 2) - 2) * 2 ** (15 * i);
      }
      return Math.sign(head) * magnitude;
    }
    return data.toString(kind === BYTES ? 'utf16le' : 'utf8', this.place, (this.place += head));
  }
}

/** One frame, which is used again for every case. */
class Answer {
  static CYCLE = 'c';
  static SHARED_NODE = 's';
  static TOO_LARGE = 'l';
  static NULL = 'n';
  static UNDEFINED = 'u';
  static MISTYPED = 't';

  data = Buffer.allocUnsafe(1 << 16);

  begin(mostBytes) {
    this.mostBytes = mostBytes;
    this.size = FRAME_HEADER + ANSWER_HEADER;
    this.flaw = '';
    this.aliased = false;
  }

  finish(seconds) {
    this.data[0] = tag('a');
    this.data.writeInt32LE(this.size - FRAME_HEADER, 1);
    this.data.writeDoubleLE(seconds, FRAME_HEADER);
    this.data[FRAME_HEADER + 8] = tag(this.flaw || (this.aliased ? 'a' : ' '));
  }

  /** Opens a list, and returns its place for `add`. */
  open() {
    this.put(LIST, 0);
    return this.size - 4;
  }

  /** Call before each item. False once the answer has a flaw, or is too large. */
  add(list) {
    if (this.size > this.mostBytes) this.flaw ||= Answer.TOO_LARGE;
    if (this.flaw) return false;
    for (let at = list; ++this.data[at] === 256; ) at++;
    return true;
  }

  putNull() {
    this.grow(1);
    this.data[this.size - 1] = NONE;
  }

  putBoolean(value) {
    this.grow(1);
    this.data[this.size - 1] = value ? TRUE : FALSE;
  }

  putDouble(value) {
    const at = this.grow(9);
    this.data[at] = FLOAT;
    this.data.writeDoubleLE(value, at + 1);
  }

  putInteger(value) {
    if (value === (value | 0)) return this.put(INT, value);
    const digits = [];
    for (let rest = BigInt(value < 0 ? -value : value); rest; rest >>= 15n) {
      digits.push(Number(rest & 0x7fffn));
    }
    this.put(LONG, value < 0 ? -digits.length : digits.length);
    for (const digit of digits) {
      const at = this.grow(2);
      this.data.writeUInt16LE(digit, at);
    }
  }

  /** What an encoder returns need not be text: it may hold half of a surrogate pair. */
  putString(text, isText = true) {
    if (this.size + text.length > this.mostBytes) {
      this.flaw ||= Answer.TOO_LARGE;
      return this.putNull();
    }
    const encoding = isText ? 'utf8' : 'utf16le', length = Buffer.byteLength(text, encoding);
    this.put(isText ? TEXT : BYTES, length);
    const at = this.grow(length);
    this.data.write(text, at, encoding);
  }

  put(kind, number) {
    const at = this.grow(5), { data } = this;
    data[at] = kind;
    data[at + 1] = number;
    data[at + 2] = number >> 8;
    data[at + 3] = number >> 16;
    data[at + 4] = number >> 24;
  }

  grow(bytes) {
    if (this.size + bytes > this.data.length) {
      this.data = Buffer.concat([this.data], 2 * (this.size + bytes));
    }
    return (this.size += bytes) - bytes;
  }
}

module.exports = { Input, Answer };
