// One badge: the firmware on WebAssembly MicroPython, with its panel on a canvas.
// MicroPython keeps itself in a global, so a page can hold only one.
"use strict";

const SET_COLUMNS = 0x2a;
const SET_ROWS = 0x2b;
const WRITE_PIXELS = 0x2c;

// The three commands of an ST7789 that put pixels on the glass.
class Panel {
  constructor(canvas, profile) {
    Object.assign(canvas, { width: profile.width, height: profile.height });
    this.context = canvas.getContext("2d");
    this.profile = profile;
  }

  receive(bytes, isData) {
    if (!isData) {
      this.command = bytes[0];
      return;
    }
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    if (this.command === SET_COLUMNS) {
      this.left = words.getUint16(0) - this.profile.x_offset;
      this.width = words.getUint16(2) - words.getUint16(0) + 1;
    } else if (this.command === SET_ROWS) {
      this.top = words.getUint16(0) - this.profile.y_offset;
    } else if (this.command === WRITE_PIXELS) {
      this.draw(words);
    }
  }

  draw(words) {
    const count = words.byteLength / 2;
    const tile = new ImageData(this.width, count / this.width);
    for (let pixel = 0; pixel < count; pixel += 1) {
      const rgb565 = words.getUint16(2 * pixel);
      tile.data[4 * pixel] = Math.floor(((rgb565 >> 11) * 255) / 31);
      tile.data[4 * pixel + 1] = Math.floor((((rgb565 >> 5) & 63) * 255) / 63);
      tile.data[4 * pixel + 2] = Math.floor(((rgb565 & 31) * 255) / 31);
      tile.data[4 * pixel + 3] = 255;
    }
    this.context.putImageData(tile, this.left, this.top);
  }
}

// Everything travels inside scripts, since a page opened from a folder may fetch nothing.
async function unpack(text, type = "") {
  const zipped = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Blob([await new Response(stream).arrayBuffer()], { type });
}

async function startMicroPython(runtime, files) {
  const script = URL.createObjectURL(await unpack(runtime.script, "text/javascript"));
  const url = URL.createObjectURL(await unpack(runtime.wasm, "application/wasm"));
  const { loadMicroPython } = await import(script);
  const python = await loadMicroPython({ url, pystack: 16384, stdout: () => {} });
  for (const [path, text] of Object.entries(files)) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, new Uint8Array(await (await unpack(text)).arrayBuffer()));
  }
  return python;
}

function randomHex(count) {
  const bytes = crypto.getRandomValues(new Uint8Array(count));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// `listener` has backlight(level), send(sender, frame) and crash(traceback).
// The result has the functions of browser_main.py.
async function startBadge(firmware, gameFiles, canvas, listener) {
  const python = await startMicroPython(firmware.runtime, { ...firmware.files, ...gameFiles });
  const panel = new Panel(canvas, firmware.panel);
  const spi = (address, size, isData) =>
    panel.receive(python._module.HEAPU8.subarray(address, address + size), isData);
  python.registerJsModule("page", { ...listener, spi, random: randomHex });
  const { run, button, hear, texts } = python.pyimport("browser_main");
  return { run, button, hear, texts, python };
}
