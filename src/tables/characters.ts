/** Pairs of a Traditional Chinese or Japanese character and its simplified form, for those that our headers and units use. */
const PAIRS =
  "萬万傷伤偽伪內内減减幾几擊击撃击別别動动協协卻却發发発发疊叠號号後后場场礎础夾夹實实実实對对対对層层屬属幀帧" +
  "開开彈弹弾弹禦御態态護护擇择択择擋挡換换攤摊數数無无時时機机權权権权條条來来標标點点熱热狀状蓋盖種种稱称級级" +
  "結结續续続续編编節节營营觸触計计設设資资轉转連连選选鎖锁長长閃闪間间隊队陣阵隨随項项順顺類类係系効效詠咏" +
  "鐘钟貫贯備备裝装會会體体氣气搖摇藍蓝費费確确現现術术變变";

const SIMPLIFIED = new Map(PAIRS.match(/../gu)?.map((pair) => [pair.charAt(0), pair.charAt(1)]));

export function simplified(text: string): string {
  return text.replace(/\p{sc=Han}/gu, (character) => SIMPLIFIED.get(character) ?? character);
}
