// The ways into this room, and the way to another.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { parametersOf } from "../../platform/query.ts";
import { parseCode } from "../../protocol/code.ts";
import { INVITATION, JOINING } from "../../text/room.ts";
import { qrCode } from "../../ui/qr.ts";
import "../../ui/share_box.ts";
import { addressOf, type RoomVisit } from "./visit.ts";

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

/** A whole link will do as well as a code. */
export function joinField({ app }: RoomVisit): TemplateResult {
  const join = (event: SubmitEvent) => {
    event.preventDefault();
    const { value } = (event.target as HTMLElement).querySelector("input")!;
    const code = parseCode(parametersOf(value.replace(/^.*?\?/, "")).get("room") ?? value);
    if (!code) return app.say(JOINING.bad);
    app.notices.delete(JOINING.bad);
    app.trail.show("together", addressOf(code));
  };
  return html`
    <form class="joining" @submit=${join}>
      <label>
        ${JOINING.label}
        <input autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false"
          enterkeyhint="go">
      </label>
      <button>${JOINING.join}</button>
    </form>
  `;
}
