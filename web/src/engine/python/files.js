// The files of a run. They live in JavaScript, where a snapshot does not reach, so they are put back here.

/** @import { Meter } from "../meter.js" */
/** @import { Ending } from "../protocol.ts" */

export const FOLDER = "/program";
const INPUT = "/dev/input";
/** A number that no other device has. */
const DEVICE_MAJOR = 99;

export class Files {
  #fs;
  /** @type {string[]} */
  #created = [];

  /**
   * @param {any} fs Emscripten's file system, whose published types lack its streams.
   * @param {Record<string, string>} scripts What stays in the folder.
   * @param {() => Meter} meter That of the present run.
   */
  constructor(fs, scripts, meter) {
    this.#fs = fs;
    fs.mkdir(FOLDER);
    for (const [name, text] of Object.entries(scripts)) fs.writeFile(`${FOLDER}/${name}`, text);
    for (const stream of ["stdin", "stdout", "stderr"]) fs.unlink(`/dev/${stream}`);
    // As on a machine, the input is a file, which a program may measure and open again.
    fs.symlink(INPUT, "/dev/stdin");
    // The judge runs programs in the root folder, so there `./dev/stdin` is standard input too.
    fs.symlink("/dev", `${FOLDER}/dev`);
    this.#addDevice("/dev/stdout", 1, (bytes) => meter().writeOutput(bytes));
    this.#addDevice("/dev/stderr", 2, (bytes) => meter().writeErrors(bytes));
    this.#addDevice("/dev/halt", 3, (bytes) => {
      const [ending, code, detail] = new TextDecoder().decode(bytes).split("\n");
      meter().halt(/** @type {Ending} */ (ending), Number(code), detail);
    });

    // Every new file and folder is made by this.
    const makeNode = fs.mknod;
    fs.mknod = (/** @type {unknown[]} */ ...words) => {
      const node = makeNode(...words);
      this.#created.push(fs.getPath(node));
      return node;
    };
  }

  /**
   * @param {string} path
   * @param {number} minor
   * @param {(bytes: Uint8Array) => void} take
   */
  #addDevice(path, minor, take) {
    const device = this.#fs.makedev(DEVICE_MAJOR, minor);
    this.#fs.registerDevice(device, {
      open: (/** @type {{ seekable: boolean }} */ stream) => void (stream.seekable = false),
      /** @type {(stream: unknown, heap: Int8Array, offset: number, length: number) => number} */
      write(_stream, heap, offset, length) {
        take(new Uint8Array(heap.buffer, heap.byteOffset + offset, length));
        return length;
      },
    });
    this.#fs.mkdev(path, device);
  }

  /**
   * Removes what the last run left, and opens the standard streams anew.
   *
   * @param {string} input
   */
  reset(input) {
    const fs = this.#fs;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir(FOLDER);
    for (const path of this.#created.splice(0).reverse()) {
      const { exists, object } = fs.analyzePath(path);
      if (exists && fs.isDir(object.mode)) fs.rmdir(path);
      else if (exists) fs.unlink(path);
    }
    this.write(INPUT, input);
    fs.open(INPUT, "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  write(path, text) {
    this.#fs.writeFile(path, new TextEncoder().encode(text));
  }

  /**
   * A file's text, which is empty if there is no such file.
   *
   * @param {string} path
   */
  read(path) {
    return this.#fs.analyzePath(path).exists ? new TextDecoder().decode(this.#fs.readFile(path)) : "";
  }
}
