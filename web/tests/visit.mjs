// The browser, for a file of tests. It is closed after the last of them.
import { after } from "node:test";
import { close } from "./browser.mjs";

export * from "./browser.mjs";
after(close);
