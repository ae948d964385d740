// Files and folders that are dropped anywhere on a page.

/** Gives `take` the files, each with its `place` in any folder. A drop on `except` is left to that input. */
export function onDrop(take, except = null) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      document.body.classList.toggle("dropping", type === "dragover");
      if (event.target === except) return;
      event.preventDefault();
      if (type === "drop") dropped(event.dataTransfer).then(take);
    });
  }
}

async function dropped({ items, files }) {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  return entries.length ? [].concat(...(await Promise.all(entries.map(filesIn)))) : [...files];
}

/** The files of a dropped entry, which may be a folder. Hidden ones are the system's own. */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [Object.assign(file, { place: entry.fullPath })];
  }
  const [reader, entries] = [entry.createReader(), []];
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await more(); some.length; some = await more()) entries.push(...some);
  entries.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  return [].concat(...(await Promise.all(entries.map(filesIn))));
}
