// Every language that a desk can have, one a line. docs/architecture.md says how to add one.
export { en } from "./en.js";
export { vi } from "./vi.js";
