import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import type { Look } from "../paint/look.ts";
import type { Show } from "../paint/view.ts";
import { homeAddress, isLocal } from "../platform/sharing.ts";
import { adoptStyle } from "../platform/style.ts";
import { SHARE } from "../text/replay.ts";
import { picture } from "../ui/picture.ts";
import { MAX_QR_LENGTH, qrCode } from "../ui/qr.ts";
import "../ui/share_box.ts";
import style from "./postcard.css" with { type: "text" };

adoptStyle(style);

/** A board in a frame, as large as fits a square. */
export function framed(show: Show, look: Look): TemplateResult {
  const { width, height } = show.view.game.setup;
  return html`<span class="framed" .style=${`--shape:${width / height}`}>${
    picture(show, look)
  }</span>`;
}

/** A level or a game at a glance: its board, its name, and a few lines about it. */
export function postcard(show: Show, look: Look, title: string, lines: unknown): TemplateResult {
  return html`
    <div class="postcard">
      ${framed(show, look)}
      <div><b dir="auto">${title}</b> ${lines}</div>
    </div>
  `;
}

type Words = typeof SHARE.link;
type MakeLink = (base: string) => Promise<string>;

/** A postcard, with the ways to pass its link on: to copy, to send and to scan. */
export function withLink(card: TemplateResult, words: Words, makeLink: MakeLink): TemplateResult {
  return html`<div class="ways">${card} ${until(linkBox(words, makeLink))}</div>`;
}

async function linkBox(words: Words, makeLink: MakeLink): Promise<TemplateResult> {
  try {
    const link = await makeLink(homeAddress());
    return html`
      <snake-share-box brief .words=${words} .text=${link}></snake-share-box>
      ${qrCode(link, SHARE.qr)}
      <small>
        ${link.length > MAX_QR_LENGTH ? SHARE.noQr : nothing} ${SHARE.inside}
        ${isLocal() ? SHARE.local : nothing}
      </small>
    `;
  } catch (error) {
    return html`<p class="error" role="alert">${(error as Error).message}</p>`;
  }
}
