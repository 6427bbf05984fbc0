// WebDriver cannot run a script ahead of a page's own, so the server puts the stage into the page.
import { createHash } from "node:crypto";
import { decode, encode, type Files } from "../../web/build/files.ts";
import { calendar } from "../browser/harness/calendar.ts";
import { watchSocket } from "../browser/harness/party.ts";
import { type Handler, handlerFor } from "../browser/harness/site.ts";
import { installStage } from "../browser/harness/stage.ts";
import { installPace } from "../browser/harness/touch.ts";

/** Runs in the page. The list is in `sessionStorage`, so that it outlasts a reload. */
function noteProblems() {
  const note = (text) => sessionStorage.problems = `${sessionStorage.problems ?? ""}${text}\n`;
  addEventListener("error", ({ message, target }) => {
    note(message ?? `Not loaded: ${target.src ?? target.href}`);
  }, true);
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    note(`Blocked by ${violatedDirective}: ${blockedURI}`);
  });
  console.error = (...parts) => note(parts.join(" "));
  globalThis.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("error", ({ message }) => note(`In a worker: ${message}`));
    }
  };
}

const SCRIPT = [noteProblems, installPace, installStage, watchSocket]
  .map((script) => `(${script})();`).join("") + `(${calendar})("2027-01-19T12:00");`;
const HASH = `'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;

/** The real server, whose Content-Security-Policy allows that one script more. */
export function stagedSite(files: Files): Handler {
  const page = decode(files.get("index.html"))
    .replace("<script", (first) => `<script>${SCRIPT}</script>${first}`);
  const others = [...files].filter(([path]) => !path.startsWith("index.html"));
  const handler = handlerFor(new Map([...others, ["index.html", encode(page)]]));
  return async (request) => {
    const response = await handler(request);
    const policy = response.headers.get("content-security-policy");
    response.headers.set("content-security-policy", policy.replace("script-src", `$& ${HASH}`));
    return response;
  };
}
