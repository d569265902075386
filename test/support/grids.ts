/** From rows such as "id,atk / a,100". A dash is a blank. */
export function gridOf(text, sheet = "S") {
  const cellOf = (each) => (each === "-" ? null : Number.isNaN(Number(each)) ? each : Number(each));
  return { sheet, top: 0, left: 0, cells: text.split(" / ").map((row) => row.split(",").map(cellOf)) };
}
