import { evaluate } from "../index.js";

// A user's script: the same evaluation as the command line's, through the library.
const [, , options = ""] = process.argv;
process.exitCode = (await evaluate(JSON.parse(options))).status;
