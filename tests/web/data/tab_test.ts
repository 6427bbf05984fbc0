// An update reloads a tab, so the next version must open what the tab kept for itself.
import { Desk } from "../../../web/data/desk.ts";
import { tokensFor } from "../../../web/net/tokens.ts";
import { assertEquals } from "../../assert.ts";
import { FakeStorage, fixture, open, replacing } from "./support.ts";

const { session, local } = JSON.parse(fixture("storage_tab.json"));
Object.assign(sessionStorage, session);

Deno.test("a tab's stored level opens with its typed text, and its steps both ways", () => {
  const desk = Desk.of(open(new FakeStorage(local)).store);
  assertEquals([desk.level.name, desk.typed], ["Second", "name: Half typed"]);
  desk.redo();
  assertEquals(desk.level.name, "Third");
  desk.undo();
  desk.undo();
  assertEquals(desk.level.name, "First");
});

Deno.test("a stored seat gives its token to its own room and to no other", () => {
  replacing(globalThis, "localStorage", { value: new FakeStorage(local) }, () => {
    const token = "5d1c0a52-7b0e-4c1b-9a53-0f6f2f3e8a41";
    assertEquals(tokensFor("BQRTXZ"), { token, spare: token });
    assertEquals(tokensFor("BQRTXW"), { token: undefined, spare: undefined });
  });
});
