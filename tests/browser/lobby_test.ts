// The ways into a room, and what is said when there is none.
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { browserTest, builtFiles, failing, handlerFor, until } from "./harness/mod.ts";
import { Party, watchSocket } from "./harness/party.ts";
import { choose, pick, visit } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

const field = ({ page }: Stage, name: string | RegExp) => page.getByRole("textbox", { name });

browserTest("on plain HTTP, Together makes a room that a typed code joins", async (fixture) => {
  const party = new Party(fixture);
  const home = fixture.site.insecureUrl;
  const ann = await Stage.open(fixture, home, { mocks: [watchSocket] });
  assertEquals(await ann.page.evaluate(() => isSecureContext), false);
  await visit(ann, "together");
  await party.admit(ann);
  assertEquals(await ann.text(".code"), party.code);
  assertEquals(await field(ann, /^Link/).inputValue(), `${home}?room=${party.code}`);
  await ann.tap("Copy link");
  await ann.page.getByText(/Copied|copy it from there/).waitFor();

  const bo = await Stage.open(fixture, `${home}?room=new`, { mocks: [watchSocket] });
  await field(bo, /code/).fill("hello");
  await choose(bo, "Join");
  assertMatch(await bo.text(".notice"), /not a room code/);
  await field(bo, /code/).fill("rglglo");
  await choose(bo, "Join");
  assertMatch(await bo.text(".news"), /^No room code has “O”/);
  await field(bo, /code/).fill("bcfghj");
  await choose(bo, "Join");
  await bo.page.getByText("There is no room with that code").waitFor();
  assertEquals(await field(bo, /code/).inputValue(), "BCFGHJ");
  await field(bo, /code/).fill(party.code.toLowerCase().replace(/.../, "$& "));
  await choose(bo, "Join");
  await bo.page.locator(".waiting").waitFor();
  await party.admit(bo);

  await field(bo, "Your name").fill("Bo");
  await pick(bo, "Your snake", "Lagoon");
  await ann.page.getByText("Bo", { exact: true }).waitFor();
  await bo.reload();
  assertEquals(await field(bo, "Your name").inputValue(), "Bo");
  assert(await bo.page.getByLabel("Lagoon").isChecked());

  for (const name of ["Add a rival", /Normal Change/, "Add a rival", /^Remove.*4/]) {
    await choose(ann, name);
    await party.settle();
  }
  assertMatch(await bo.text(".party"), /Bo You Rival · Hard Free seat$/);
  await ann.tap("Start");
  await party.runToPhase("playing");
});

browserTest(
  "who leaves is named and has a way back, and the others keep their snakes",
  async (f) => {
    const party = new Party(f);
    const ann = await party.arrive({ settings: { name: "Ann" } });
    const bo = await party.arrive();
    const { code } = party;
    await party.settle();
    await choose(ann, "Back");
    await bo.page.getByText("Ann has left.").waitFor();
    assert(await bo.page.getByLabel("Tiger").isChecked());

    await visit(ann, "together");
    await choose(ann, `Back to room ${code}`);
    await bo.page.getByText("Ann", { exact: true }).waitFor();
    assertEquals(await bo.page.getByText("has left").count(), 0);
  },
);

browserTest(
  "a second tab is a second guest, and a copy of a tab takes its seat",
  async (fixture) => {
    const party = new Party(fixture);
    const first = await party.arrive();
    assertMatch(await first.text(".invitation"), /Only this computer.*--lan/);
    const second = await party.admit(
      await Stage.of(await fixture.openTab(first.page, `?room=${party.code}`)),
    );
    const names = await second.page.locator(".party b").allTextContents();
    assertEquals(new Set(names).size, 2, "each has a name of its own");

    // A tab that a page opens starts with a copy of its session storage.
    await first.page.evaluate(() => void open(location.href));
    await first.page.getByText("Your seat has moved to another tab.").waitFor();
    await choose(first, "Play here");
    await party.seated(first);
    assertEquals(await first.page.locator(".party li:not(.free)").count(), 2);
    assertEquals(await first.page.locator(".party li:first-child.own").count(), 1);
  },
);

browserTest(
  "a room that is not there is said so, and an unfinished game is kept",
  async (fixture) => {
    const play = await Stage.open(fixture, "?mode=classic&seed=1");
    await play.swipe("D");
    await play.moves(2);
    const head = await play.head();
    await play.go("?room=BCFGHJ");
    await play.page.getByText("There is no room with that code").waitFor();
    await choose(play, "Make a new room");
    await play.button("Start").waitFor();
    await until(() => /room=(?!BCFGHJ)[A-Z]{6}$/.test(play.page.url()));
    await play.go("");
    assertEquals([await play.phase(), await play.head()], ["paused", head]);
  },
);

browserTest("with no room server, or no network, Together offers one device", async (fixture) => {
  fixture.allowErrors(/WebSocket|Failed to load resource/);
  const { site } = fixture;
  const saysSo = async (play: Stage) => {
    await visit(play, "together");
    await play.page.getByText("Rooms need a network and a room server").waitFor();
    await choose(play, "Play on this device");
    assertEquals(await play.screen(), "duel");
    assert(await play.page.getByRole("radio", { name: "Friend" }).isChecked());
  };
  site.rooms = undefined;
  await saysSo(await Stage.open(fixture));
  await saysSo(await Stage.openOffline(fixture, ""));
});

browserTest(
  "when a new version has taken the room's files away, it says to update",
  async (fixture) => {
    fixture.allowErrors(/Failed to load resource/);
    const gone = () => new Response("", { status: 404 });
    fixture.site.handler = failing(handlerFor(await builtFiles()), /\/room-\w+\.js/, gone);
    const play = await Stage.open(fixture);
    await visit(play, "together");
    await play.page.getByText("Update to play in a room").waitFor();
    fixture.site.handler = handlerFor(await builtFiles());
    await play.button("Update").tap();
    await play.button("Start").waitFor();
  },
);
