import type { Catalog } from "../../core/messages/catalog";

export const SITE_TEXTS = {
  tagline: { en: "Game balance in Excel", zh: "在 Excel 里做游戏数值" },
  summary: {
    en: "Turn the skill tables that you already have into DPS, time to kill and effective HP, by formula or by simulation. Everything is calculated on your computer.",
    zh: "直接用现有的技能配置表，通过公式或模拟算出 DPS、击杀时间和有效生命。所有计算都在你自己的电脑上完成。",
  },
  download: { en: "Download the manifest", zh: "下载清单文件" },
  playground: { en: "Try it without Excel", zh: "打开演练场（无需 Excel）" },
  functions: { en: "Function help", zh: "函数帮助" },
  install: { en: "Install", zh: "安装" },
  installOnce: {
    en: "You need Microsoft 365 or Excel 2024. If Excel's Home tab already has Critsheet's Simulate button, it is installed: do not add a second copy. Otherwise download the manifest, and then:",
    zh: "需要 Microsoft 365 或 Excel 2024。如果 Excel 的“开始”选项卡上已有 Critsheet 的“模拟”按钮，说明已经装好，请勿重复安装。否则先下载清单文件，然后：",
  },
  onWindows: {
    en: "Put it in a shared folder. Under File > Options > Trust Center > Trust Center Settings > Trusted Add-in Catalogs, add the folder's network path and tick Show in Menu. Restart Excel, and add Critsheet from Home > Add-ins > Advanced > Shared Folder.",
    zh: "把它放进一个共享文件夹。在“文件 > 选项 > 信任中心 > 信任中心设置 > 受信任的加载项目录”中添加该文件夹的网络路径，并勾选“在菜单中显示”。重启 Excel，在“开始 > 加载项 > 高级 > 共享文件夹”中添加 Critsheet。",
  },
  onMac: {
    en: "Copy it to {folder}, making that folder if need be. Restart Excel, and choose Critsheet under Home > Add-ins.",
    zh: "把它复制到 {folder}（没有该文件夹就新建一个）。重启 Excel，在“开始 > 加载项”中选择 Critsheet。",
  },
  web: { en: "Excel on the web", zh: "Excel 网页版" },
  onTheWeb: {
    en: "Upload it under Home > Add-ins > More Settings > Upload My Add-in.",
    zh: "在“开始 > 加载项 > 更多设置 > 上传我的加载项”中上传它。",
  },
  firstStep: {
    en: "Then choose Home > Simulate, or type {formula} in a cell.",
    zh: "装好后点击“开始 > 模拟”，或在单元格中输入 {formula}。",
  },
  version: { en: "Manifest version {version}.", zh: "清单版本 {version}。" },
  officeJsNotice: {
    en: "This site includes Microsoft's office.js, under Microsoft's licence. Microsoft is not responsible for maintaining, updating or supporting Critsheet.",
    zh: "本站包含微软的 office.js，适用微软的许可条款。微软不负责 Critsheet 的维护、更新或支持。",
  },

  conventions: {
    en: "Shares and rates run from 0 to 1, and times are in seconds. Give a range in place of a number, and the results spill. If a cell shows #VALUE! or #N/A, its error tip says why.",
    zh: "比例和概率的取值为 0 到 1，时间以秒为单位。把数字参数换成区域，结果会自动溢出。单元格显示 #VALUE! 或 #N/A 时，错误提示里会说明原因。",
  },
  optional: { en: "Optional.", zh: "可省略。" },
  anySettings: { en: "Any number of settings.", zh: "任意多个设置项。" },
  example: { en: "Example", zh: "示例" },
  about: { en: "about {value}", zh: "约 {value}" },
  gives: { en: "The result is {value}.", zh: "结果：{value}。" },
  givesTable: {
    en: 'The result is a table. Its column "{column}" starts with {value}.',
    zh: "结果是一张表，{column} 列的第一个值：{value}。",
  },
  columns: { en: "Columns of the result", zh: "结果的列" },
  settings: { en: "Settings", zh: "设置项" },
  aboutSettings: {
    en: "Every function takes any number of settings after its own arguments, and its page lists their names. Names ignore case, and of two settings with one name the later wins.",
    zh: "每个函数在自身的参数之后，都可以再跟任意多个设置项，可用的名称见各函数的页面。名称不区分大小写，同名时以后面的为准。",
  },
  formPair: { en: "A name, then its value:", zh: "先写名称，再写取值：" },
  formText: { en: "Several in one text:", zh: "把多个设置项写在一段文本里：" },
  formPreset: { en: "A preset's name:", zh: "预设的名称：" },
  formBlock: { en: "A two-column range of names and values:", zh: "两列的区域，左列是名称，右列是取值：" },
  formRow: { en: "A row of headers, then a row of values:", zh: "一行表头，再跟一行取值：" },
  formFormula: { en: "A value may be a formula over other settings:", zh: "取值也可以是引用其他设置项的公式：" },
  presets: { en: "Presets", zh: "预设" },
  between: { en: "{min} to {max}", zh: "{min} 到 {max}" },
  atLeast: { en: "at least {min}", zh: "不小于 {min}" },
  atMost: { en: "at most {max}", zh: "不大于 {max}" },
  orWords: { en: "or {words}", zh: "或 {words}" },
  byDefault: { en: "default {value}", zh: "默认 {value}" },
  aliases: { en: "also called {names}", zh: "别名：{names}" },
} as const satisfies Catalog;

export const FIELD_GROUP_TEXTS = {
  hit: { en: "Hit", zh: "单次伤害" },
  rolls: { en: "Rolls", zh: "判定" },
  penetration: { en: "Penetration", zh: "穿透" },
  target: { en: "Target", zh: "目标" },
  rule: { en: "Rule", zh: "伤害规则" },
  time: { en: "Time", zh: "时间" },
  dot: { en: "Damage over time", zh: "持续伤害" },
  item: { en: "Draft pool", zh: "选卡池" },
  fight: { en: "Fight", zh: "战斗" },
  run: { en: "Simulation", zh: "模拟" },
} as const satisfies Catalog;
