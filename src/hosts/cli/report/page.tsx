import type { ReactElement, ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Language } from "../../../core/messages/catalog";
import { REPORT_TEXTS } from "./texts";

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #242424; background: #fff; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
h1 { margin-bottom: 0 } h2 { margin: 2rem 0 .5rem; font-size: 1.15rem }
table { border-collapse: collapse; width: 100% }
th, td { padding: .2rem .6rem; text-align: left; overflow-wrap: break-word }
.list th[scope] { width: 22% } .list th, .list td { border-bottom: 1px solid #e0e0e0 }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap }
.chart th { font-weight: normal; width: 22% } .chart .bars { width: 56% } svg { display: block }
rect.up { fill: #0f6cbd } rect.down { fill: #c2500a } rect.unclear { fill: #b9a8d6 } rect.old { fill: #bdbdbd }
line { stroke: #242424; stroke-width: 2 } line.axis { stroke: #8a8a8a; stroke-width: 1 }
td.up { color: #0f6cbd } td.down { color: #b04500 } td.error { color: #b10e1c }
.counts { display: flex; flex-wrap: wrap; gap: .6rem; padding: 0; list-style: none }
.counts li { background: #f3f3f3; border-radius: 6px; padding: .4rem .9rem } .counts b { font-size: 1.3rem; margin-right: .4rem }
.gate { border-left: 4px solid #107c10; padding-left: .8rem } .gate.fails { border-color: #b10e1c }
.gate.warns { border-color: #bc4b09 } .scrolls { overflow-x: auto } figure { margin: 0 0 1rem } figure svg { max-width: 100% }
body:has(.figures) { max-width: 96rem } p, ul { max-width: 60rem }
.figures { width: auto; font-size: 14px } .figures th, .figures td { white-space: nowrap }
.figures td.sentence { white-space: normal; min-width: 24rem }
.figures td.number { background: linear-gradient(#cfe4fa, #cfe4fa) no-repeat left / 0 content-box }
polyline { fill: none; stroke-width: 2 } text { font-size: 12px; fill: #616161 }
.quiet { color: #616161 }`;

interface SettingsProps {
  readonly settings: readonly (readonly [name: string, value: string | number])[];
  readonly language: Language;
}

export function SettingsList({ settings, language }: SettingsProps): ReactElement {
  return (
    <>
      <h2>{REPORT_TEXTS.settings[language]}</h2>
      <table className="list">
        <tbody>
          {settings.map(([name, value], index) => (
            <tr key={index}>
              <th scope="row">{name}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** One page that needs nothing else. React writes every name from a table as text. */
export function pageOf(title: string, language: Language, body: ReactNode): string {
  const page = (
    <html lang={language}>
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          {body}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}\n`;
}
