import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DomUtils, parseDocument } from "htmlparser2";
import { describe, expect, it } from "vitest";
import { config } from "../../package.json";
import { DECLARATIONS } from "../../src/families/catalog";
import { ADDIN_FOLDER, builtMetadata } from "./open-addin";

const ORIGIN = `https://localhost:${config.dev_server_port}/`;
const CHINESE = /\p{Script=Han}/u;

const manifest = parseDocument(readFileSync(join(import.meta.dirname, "../../manifest.xml"), "utf8"), {
  xmlMode: true,
});
const elements = DomUtils.findAll(() => true, manifest.children);
const named = (name: string) => elements.filter((element) => element.name === name);
const resources = elements.filter(({ name, attribs }) => name.startsWith("bt:") && attribs.id);
const resource = (id: string) => resources.find(({ attribs }) => attribs.id === id);
const builtFile = (url: string) => join(ADDIN_FOLDER, url.slice(ORIGIN.length));
const valuesOf = (element: (typeof elements)[number]) => [element.attribs.DefaultValue, element.attribs.Value];

describe("manifest.xml", () => {
  it("defines each resource once, and exactly those that it uses", () => {
    const used = new Set(elements.flatMap(({ attribs }) => attribs.resid ?? []));
    expect(resources.map(({ attribs }) => attribs.id).sort()).toEqual([...used].sort());
  });

  it("names only files that the build makes, at the development server", () => {
    const urls = elements.flatMap(valuesOf).filter((value) => value?.includes("://"));
    expect(urls).toContain(`${ORIGIN}taskpane.html`);
    expect(urls.filter((url) => !url.startsWith(ORIGIN) || !existsSync(builtFile(url)))).toEqual([]);
  });

  it("has icons of the sizes that it states", () => {
    const icons = named("bt:Image").filter(({ attribs }) => attribs.size);
    expect(icons).toHaveLength(6);
    for (const { attribs } of icons) {
      const png = readFileSync(builtFile(resource(attribs.resid)!.attribs.DefaultValue));
      expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([Number(attribs.size), Number(attribs.size)]);
    }
  });

  it("runs the functions and the pane in one long-lived page, with no namespace", () => {
    const [runtime] = named("Runtime");
    const pages = [...named("Page"), ...named("Action")].flatMap((parent) =>
      DomUtils.getElementsByTagName("SourceLocation", parent),
    );
    expect(runtime.attribs.lifetime).toBe("long");
    expect([...pages, ...named("FunctionFile")].map(({ attribs }) => attribs.resid)).toEqual(
      Array(3).fill(runtime.attribs.resid),
    );
    expect([...named("Namespace"), ...named("TaskpaneId")]).toEqual([]);
  });

  it("has Chinese for every text but the product's name", () => {
    const texts = [...named("bt:String"), ...named("Description")].filter(
      ({ attribs }) => attribs.DefaultValue && attribs.DefaultValue !== "Critsheet",
    );
    expect(texts.length).toBeGreaterThan(0);
    for (const text of texts) {
      const override = DomUtils.findOne(({ attribs }) => attribs.Locale === "zh-CN", text.children);
      expect(override?.attribs.Value).toMatch(CHINESE);
    }
  });
});

describe("functions.json", () => {
  const [english, chinese] = [builtMetadata(), builtMetadata("functions-zh.json")];
  const descriptions = ({ functions }: typeof english) =>
    functions.flatMap((each) => [each, ...each.parameters]).map(({ description }) => description);

  it("lists every declared function, under a name that Excel accepts", () => {
    expect(english.functions.map(({ id }) => id)).toEqual(DECLARATIONS.map(({ name }) => name));
    for (const { id, name } of english.functions) {
      expect(name).toBe(id);
      // With a digit, a name could be a cell's address.
      expect(name).toMatch(/^[A-Z][A-Z.]{1,62}[A-Z]$/);
    }
  });

  it("ends every function in one optional repeating parameter, and puts no required one after an optional one", () => {
    for (const { parameters } of english.functions) {
      expect(parameters.filter(({ repeating }) => repeating)).toEqual([parameters.at(-1)]);
      const optional = parameters.map((parameter) => parameter.optional);
      expect(optional).toEqual([...optional.slice(0, -1).sort(), true]);
    }
  });

  it("differs in Chinese by its descriptions and help pages alone", () => {
    const withoutDescriptions = (metadata: object) =>
      JSON.stringify(metadata, (key, value) => (["description", "helpUrl"].includes(key) ? undefined : value));
    expect(withoutDescriptions(chinese)).toBe(withoutDescriptions(english));
    expect(descriptions(chinese).filter((text) => !CHINESE.test(text))).toEqual([]);
  });

  it("keeps descriptions within the 128 characters that older versions allow", () => {
    const all = [...descriptions(english), ...descriptions(chinese)];
    expect(all.filter((text) => text.length === 0 || text.length > 128)).toEqual([]);
  });
});
