// Loaded into a room's process with --import. While its parent says that the disk is full, the store cannot grow.
import Sqlite from "better-sqlite3";

const opened = new Set();
const { pragma } = Sqlite.prototype;
Sqlite.prototype.pragma = function (...args) {
  opened.add(this);
  return pragma.apply(this, args);
};

process.on("message", ({ full }) => {
  // SQLite raises a limit below the file's size to that size.
  for (const database of opened) if (database.open) database.pragma(`max_page_count = ${full ? 1 : 2 ** 30}`);
  process.send("done");
});
process.channel.unref();
