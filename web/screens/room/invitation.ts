// The ways into this room, and the way to another.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { parametersOf } from "../../platform/query.ts";
import { parseCode, strayIn } from "../../protocol/code.ts";
import { INVITATION, JOINING } from "../../text/room.ts";
import { qrCode } from "../../ui/qr.ts";
import "../../ui/share_box.ts";
import { lastRoom } from "./last_room.ts";
import { addressOf, type RoomVisit } from "./visit.ts";

/** What was last said of a typed code. The next try takes it away. */
let complaint = "";

export function invitation({ room: { code, link, isLocalOnly } }: RoomVisit): TemplateResult {
  return html`
    <section class="invitation">
      <div class="ticket">
        ${guard([link], () => qrCode(link, INVITATION.qr))}
        <div>
          <h2>${INVITATION.code}</h2>
          <p class="code" translate="no">${code}</p>
          <p>${INVITATION.how}</p>
        </div>
      </div>
      <snake-share-box brief .words=${INVITATION.link} .text=${link}></snake-share-box>
      ${isLocalOnly
        ? html`<small>${INVITATION.localOnly} <code>${INVITATION.flag}</code></small>`
        : nothing}
    </section>
  `;
}

/** Back is easily pressed, and Together would otherwise only ever make a new room. */
export function wayBack({ app, room }: RoomVisit): unknown {
  const code = lastRoom();
  if (!code || code === room.code) return nothing;
  return html`<button @click=${() => app.trail.show("together", addressOf(code))}>${
    JOINING.back(code)
  }</button>`;
}

/** A whole link will do as well as a code. */
export function joinField({ app }: RoomVisit, typed = ""): TemplateResult {
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    const { value } = (event.target as HTMLElement).querySelector("input")!;
    const code = parseCode(parametersOf(value.replace(/^.*?\?/, "")).get("room") ?? value);
    app.notices.delete(complaint);
    if (code) return app.trail.show("together", addressOf(code));
    const stray = strayIn(value);
    app.say(complaint = stray ? JOINING.stray(stray) : JOINING.bad);
  };
  return html`
    <form class="joining" @submit=${join}>
      <label>
        ${JOINING.label}
        <input autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false"
          enterkeyhint="go" value=${typed}>
      </label>
      <button>${JOINING.join}</button>
    </form>
  `;
}
