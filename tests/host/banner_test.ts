import { renderUnicodeCompact } from "uqr";
import { assert, assertEquals, assertStringIncludes } from "../assert.ts";
import { banner } from "../../web/host/banner.ts";

const loopback = { name: "lo", family: "IPv4", address: "127.0.0.1" };
const interfaces = [
  loopback,
  { name: "docker0", family: "IPv4", address: "172.17.0.1" },
  { name: "eth0", family: "IPv4", address: "169.254.3.4" },
  { name: "wlan0", family: "IPv6", address: "fe80::1" },
  { name: "wlan0", family: "IPv4", address: "192.168.1.20" },
];

Deno.test("on loopback the banner gives the URL, and the way to a phone", () => {
  const [first, second] = banner({ port: 8000, https: false }).split("\n");
  assertEquals(first, "Snake is at http://localhost:8000/");
  assertStringIncludes(second, "--lan");
});

Deno.test("--lan lists what a phone might reach, with a QR code of the likeliest", () => {
  const text = banner({ port: 81, https: false, interfaces });
  assertEquals(text.match(/http:\S+/g), [
    "http://localhost:81/",
    "http://192.168.1.20:81/",
    "http://172.17.0.1:81/",
  ]);
  assertStringIncludes(text, renderUnicodeCompact("http://192.168.1.20:81/", { border: 2 }));
  assertStringIncludes(text, "can play, but not install or go offline");
});

Deno.test("--lan over HTTPS says that the phone must trust the root", () => {
  const text = banner({ port: 81, https: true, interfaces });
  assertStringIncludes(text, renderUnicodeCompact("https://192.168.1.20:81/", { border: 2 }));
  assertStringIncludes(text, "trusts the certificate's root");
});

Deno.test("--lan with no network says so, and draws no code", () => {
  const text = banner({ port: 81, https: false, interfaces: [loopback] });
  assertStringIncludes(text, "no network address");
  assert(!text.includes("█"));
});
