// @ts-check
// A file system in memory, with those of Node's calls that Go's package os needs.

/** @typedef {{bytes: Uint8Array, size: number, folder: boolean, id: number, changed: number, unsaved: boolean}} Entry */

const home = "/lesson";
const maxStored = 256 * 2 ** 20;
const constants = {O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536};

/** @type {Map<string, Entry>} by absolute path */
const entries = new Map();
/** @type {Map<number, {entry: Entry, flags: number, position: number}>} */
const opened = new Map();
let lastNumber = 2; // of entries and descriptors, after the three standard streams
let workingFolder = home;
let complaints = "";

/** @type {(code: string) => never} */
const refuse = (code) => {
  throw Object.assign(new Error(code), {code});
};

/** @param {string} path */
function resolve(path) {
  const names = [];
  for (const name of (path.startsWith("/") ? path : `${workingFolder}/${path}`).split("/")) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return `/${names.join("/")}`;
}

/** @param {string} path */
const find = (path) => entries.get(resolve(path)) ?? refuse("ENOENT");

/** @param {number} descriptor */
const handle = (descriptor) => opened.get(descriptor) ?? refuse("EBADF");

/** @param {string} path */
const findFolder = (path) => (find(path).folder ? resolve(path) : refuse("ENOTDIR"));

/** @param {string} folder @returns {string[]} the paths of all that is inside, at any depth */
function inside(folder) {
  const start = folder === "/" ? folder : `${folder}/`;
  return [...entries.keys()].filter((path) => path.startsWith(start) && path !== folder);
}

/** @param {string} path @param {boolean} folder */
function add(path, folder) {
  const entry = {bytes: new Uint8Array(), size: 0, folder, id: ++lastNumber, changed: Date.now(), unsaved: !folder};
  entries.set(resolve(path), entry);
  return entry;
}

/** @param {string} path @param {boolean} folder */
function create(path, folder) {
  if (entries.has(resolve(path))) refuse("EEXIST");
  findFolder(`${path}/..`);
  return add(path, folder);
}

/** @param {Entry} entry @param {number} size */
function resize(entry, size) {
  if (entry.folder) refuse("EISDIR");
  if (size > entry.bytes.length) {
    const others = [...entries.values()].reduce((sum, other) => (other === entry ? sum : sum + other.size), 0);
    if (others + size > maxStored) refuse("ENOSPC");
    const larger = new Uint8Array(Math.min(Math.max(size, 2 * entry.size), maxStored - others));
    larger.set(entry.bytes);
    entry.bytes = larger;
  }
  entry.bytes.fill(0, size, entry.size);
  Object.assign(entry, {size, changed: Date.now(), unsaved: true});
}

/** @param {Entry} entry */
function describe({folder, size, id, changed}) {
  const mode = folder ? 0o40755 : 0o100644;
  const times = {atimeMs: changed, mtimeMs: changed, ctimeMs: changed};
  return {dev: 1, ino: id, mode, nlink: 1, uid: 0, gid: 0, rdev: 0, size, blksize: 4096, blocks: 0, ...times, isDirectory: () => folder};
}

/** @param {number} _ @param {Uint8Array} bytes */
function writeSync(_, bytes) {
  complaints = (complaints + new TextDecoder().decode(bytes)).slice(-(2 ** 16));
  return bytes.length;
}

const calls = {
  /** @param {string} path @param {number} flags */
  open(path, flags) {
    const isNew = flags & constants.O_CREAT && (flags & constants.O_EXCL || !entries.has(resolve(path)));
    const entry = isNew ? create(path, false) : find(path);
    if (flags & constants.O_DIRECTORY) findFolder(path);
    if (entry.folder && flags & (constants.O_WRONLY | constants.O_RDWR)) refuse("EISDIR");
    if (flags & constants.O_TRUNC) resize(entry, 0);
    opened.set(++lastNumber, {entry, flags, position: 0});
    return lastNumber;
  },
  /** @type {(descriptor: number, into: Uint8Array, offset: number, length: number, position: number | null) => number} */
  read(descriptor, into, offset, length, position) {
    const file = handle(descriptor);
    if (file.entry.folder) refuse("EISDIR");
    const start = position ?? file.position;
    const piece = file.entry.bytes.subarray(start, Math.min(start + length, file.entry.size));
    into.set(piece, offset);
    if (position === null) file.position += piece.length;
    return piece.length;
  },
  /** @type {(descriptor: number, from: Uint8Array, offset: number, length: number, position: number | null) => number} */
  write(descriptor, from, offset, length, position) {
    if (descriptor <= 2) return writeSync(descriptor, from);
    const file = handle(descriptor);
    if (!(file.flags & (constants.O_WRONLY | constants.O_RDWR))) refuse("EBADF");
    const start = file.flags & constants.O_APPEND ? file.entry.size : (position ?? file.position);
    resize(file.entry, Math.max(file.entry.size, start + length));
    file.entry.bytes.set(from.subarray(offset, offset + length), start);
    if (position === null) file.position = start + length;
    return length;
  },
  /** @param {string} from @param {string} to */
  rename(from, to) {
    const [source, target] = [resolve(from), resolve(to)];
    findFolder(`${to}/..`);
    if (find(from).folder && entries.has(target)) refuse("EEXIST");
    if (target.startsWith(`${source}/`)) refuse("EINVAL");
    for (const path of [source, ...inside(source)]) {
      const entry = find(path);
      entries.delete(path);
      entries.set(target + path.slice(source.length), Object.assign(entry, {unsaved: !entry.folder}));
    }
  },
  /** @param {string} path */
  readdir(path) {
    const folder = findFolder(path);
    return inside(folder).filter((inner) => resolve(`${inner}/..`) === folder).map((inner) => inner.split("/").pop());
  },
  rmdir: (/** @type {string} */ path) => (inside(findFolder(path)).length > 0 ? refuse("ENOTEMPTY") : entries.delete(resolve(path))),
  unlink: (/** @type {string} */ path) => (find(path).folder ? refuse("EISDIR") : entries.delete(resolve(path))),
  mkdir: (/** @type {string} */ path) => void create(path, true),
  stat: (/** @type {string} */ path) => describe(find(path)),
  lstat: (/** @type {string} */ path) => describe(find(path)),
  fstat: (/** @type {number} */ descriptor) => describe(handle(descriptor).entry),
  close: (/** @type {number} */ descriptor) => opened.delete(descriptor),
  truncate: (/** @type {string} */ path, /** @type {number} */ size) => resize(find(path), size),
  ftruncate: (/** @type {number} */ descriptor, /** @type {number} */ size) => resize(handle(descriptor).entry, size),
  ...Object.fromEntries(["chmod", "fchmod", "fsync"].map((name) => [name, () => {}])),
  ...Object.fromEntries(["chown", "fchown", "link", "readlink", "symlink", "utimes"].map((name) => [name, () => refuse("ENOSYS")])),
};

/** Gives a call Node's form, whose last argument is told the error or the result. @param {Function} call */
function withCallback(call) {
  return (/** @type {unknown[]} */ ...args) => {
    const callback = /** @type {Function} */ (args.pop());
    let outcome;
    try {
      outcome = [null, call(...args)];
    } catch (error) {
      // Go panics at an error with no code, which only a failed allocation can be.
      outcome = [{code: "ENOMEM", .../** @type {object} */ (error)}];
    }
    callback(...outcome);
  };
}

for (const folder of ["/", "/tmp", home]) add(folder, true);

Object.assign(globalThis, {
  fs: {constants, writeSync, ...Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, withCallback(call)]))},
  path: {resolve},
  process: {
    ...Object.fromEntries(["getuid", "getgid", "geteuid", "getegid", "umask"].map((name) => [name, () => 0])),
    getgroups: () => [],
    pid: 1,
    ppid: 0,
    cwd: () => workingFolder,
    chdir: (/** @type {string} */ path) => void (workingFolder = findFolder(path)),
  },
});

globalThis.hackenbushFiles = {
  put(name, bytes) {
    const path = resolve(`${home}/${name}`);
    for (let folder = resolve(`${path}/..`); !entries.has(folder); folder = resolve(`${folder}/..`)) add(folder, true);
    if (!entries.get(path)?.folder) Object.assign(add(path, false), {bytes, size: bytes.length, unsaved: false});
  },
  takeSaved() {
    return inside(home).filter((path) => find(path).unsaved).map((path) => {
      const entry = Object.assign(find(path), {unsaved: false});
      return {name: path.slice(home.length + 1), bytes: entry.bytes.slice(0, entry.size)};
    });
  },
  complaints: () => complaints,
};
