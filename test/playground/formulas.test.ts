import { beforeEach, describe, expect, test } from "vitest";
import { PATIENCE, sharedPlayground, SMALL_FILE } from "./shared";

const playground = sharedPlayground({ file: SMALL_FILE });
const UNITS = "id,hp,def\nknight,1000,500\nghost,lots,0\nrogue,600,";
const BUSY = { error: "#GETTING_DATA" };
/** Takes minutes. */
const ENDLESS = '=SIMDPS(100,1,0.01,0.5,2,0,"runs",1000000)';

beforeEach(() => playground().openFile("Units.csv", UNITS));

describe("formulas", () => {
  test("a typed formula is calculated, and follows its inputs", async () => {
    const { grid } = playground();
    await grid.enter("E2", '=ehp(B2,C2,"k",500)');
    expect(await grid.value("E2")).toBeCloseTo(2000);
    await grid.enter("C2", "1000");
    expect(await grid.value("E2")).toBeCloseTo(3000);
  });

  test("ranges spill, and a bad element explains itself until it is mended", async () => {
    const { grid, message } = playground();
    await grid.enter("E2", "=EHP(B2:B4,C2:C4)");
    expect(await grid.values("E2:E4")).toEqual([[expect.closeTo(1500)], [{ error: "#VALUE!" }], [600]]);
    await grid.select("E3");
    await expect.poll(() => message.textContent(), PATIENCE).toMatch(/^E3 #VALUE! .*lots/);
    await grid.enter("B3", "50");
    await grid.select("E3");
    expect(await grid.value("E3")).toBe(50);
    await expect.poll(() => message.textContent(), PATIENCE).not.toContain("#VALUE!");
  });

  test("another kind of error does not inherit the message", async () => {
    const { grid, message } = playground();
    await grid.enter("E2", "=EHP(B3,C3)");
    await grid.select("E2");
    await expect.poll(() => message.textContent(), PATIENCE).toContain("lots");
    await grid.enter("E2", "=1/0");
    expect(await grid.value("E2")).toEqual({ error: "#DIV/0!" });
    await grid.select("E2");
    await expect.poll(() => message.textContent(), PATIENCE).not.toContain("lots");
  });

  test("typing offers the function, then lists its arguments", async () => {
    const { grid, page } = playground();
    await grid.type("E2", "=SIMTT");
    await page.getByRole("listitem").filter({ hasText: "SIMTTK" }).waitFor();
    await page.keyboard.press("Tab");
    await page.getByText("[crit_rate]").first().waitFor();
    await page.keyboard.type("1000,100,1,2)");
    await grid.finishEditing();
    await expect.poll(() => grid.value("E2"), PATIENCE).toBe(18);
  });
});

describe("simulations", () => {
  test("one feeds another, also from inside a LAMBDA", async () => {
    const { grid } = playground();
    await grid.enter("E2", "=SIMDPS(100,1,2)");
    await grid.enter("F2", "=MAP(C2:C3,LAMBDA(x,SIMDPS(E2,3,1,0,2,x)))");
    expect(await grid.values("E2:F3")).toEqual([
      [expect.closeTo(50), expect.closeTo(100)],
      [null, expect.closeTo(150)],
    ]);
  });

  test("a long exact call is worked out in the background too, even behind IFERROR", async () => {
    const { grid } = playground();
    await grid.enter("E2", "=IFERROR(SUM(EHP(SEQUENCE(2000),1000)),-1)");
    expect(await grid.value("E2")).toBeCloseTo(2000 * 2001);
  });

  test("a table spills, keeps its text as text, and names the cell of a bad row", async () => {
    const { grid, message, openFile } = playground();
    await openFile("Skills.csv", "id,atk,interval\n1-2,100,2\nbroken,much,1");
    await grid.enter("E1", '=SIM.TABLE(A1:C3,"columns","id,dps")');
    expect(await grid.values("E1:F3")).toEqual([
      ["id", "dps"],
      ["1-2", expect.closeTo(50)],
      ["broken", { error: "#VALUE!" }],
    ]);
    await grid.select("F3");
    await expect.poll(() => message.textContent(), PATIENCE).toMatch(/B3.*much/);
  });

  test("one that reads RAND() settles, on the number that is shown", async () => {
    const { grid } = playground();
    await grid.enter("E2", "=1+RAND()");
    await grid.enter("F2", "=SIMDPS(E2,2,1)");
    const [[attack, dps] = []] = await grid.values("E2:F2");
    expect(dps).toBeCloseTo(2 * Number(attack), 6);
  });

  test("cells that recalculate together reach the workers together", async () => {
    const { grid, page, openFile } = playground();
    const cells = 20;
    await openFile("Curve.csv", Array.from({ length: cells }, (_, row) => 700 + row).join("\n"));
    await grid.enter("B1", '=SIMDPS(A1,1,1,0.5,2,0,"runs",100)');
    await grid.select(`B1:B${cells}`);
    await grid.settled();
    const posted = await page.evaluateHandle(() => {
      const counter = { messages: 0 };
      Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
        apply: (post, worker, args) => (counter.messages++, Reflect.apply(post, worker, args)),
      });
      return counter;
    });
    await page.keyboard.press("ControlOrMeta+d");
    await expect.poll(() => grid.value(`B${cells}`), PATIENCE).toBeTypeOf("number");
    const shares = (await grid.values(`A1:B${cells}`)).map(([attack, dps]) => Number(dps) / Number(attack));
    expect(shares).toEqual(shares.map(() => expect.closeTo(shares[0]!, 9)));
    const { messages } = await posted.jsonValue();
    expect(messages).toBeGreaterThan(0);
    expect(messages).toBeLessThan(cells / 2);
  });

  test("a long one holds up no formula, and stops when its cell is cleared", async () => {
    const { grid, message, page } = playground();
    await grid.enter("E2", ENDLESS);
    await grid.enter("F2", "=EHP(100,1000)");
    await expect.poll(() => grid.valuesNow("E2:F2"), PATIENCE).toEqual([[BUSY, 200]]);
    expect(await message.textContent()).toBe("Simulating…");
    await grid.select("E2");
    await page.keyboard.press("Delete");
    expect(await grid.value("E2")).toBeNull();
    await grid.enter("E2", "=SIMDPS(77,1,1)");
    expect(await grid.value("E2")).toBeCloseTo(77);
  });
});
