// Says what the selected table seems to be, and leads to the tool that answers each question about it.
import { Button, makeStyles, Spinner } from "@fluentui/react-components";
import { useCallback, useMemo, useState, type ReactElement } from "react";
import { word } from "../../core/messages/phrase";
import { loadStored, resultSheetsOf } from "../../runtime/batches/store";
import { hasTables, type Family, type Inquiry, type TableKind } from "../../runtime/family/family";
import { sheetsOf, type JobTable } from "../../runtime/family/job";
import { holdsResults, sampleOf, tableOn } from "../../runtime/family/places";
import type { Registry } from "../../runtime/registry";
import { onSheet } from "../../tables/cells";
import { bodyOf } from "../../tables/table";
import type { Workbook } from "../../workbook/workbook";
import { usePane, useTexts } from "../context";
import { SelectField } from "../controls/fields";
import { FoldingSection, Hint, Section } from "../controls/layout";
import { Message } from "../controls/message";
import { useAction } from "../controls/use-action";
import { openJob } from "../family/use-job";
import { GROUPS, TUNE_TOOL, TUNED, usePlace, type Place } from "../shell/use-place";
import { useFollowed } from "../shell/use-sheet-follower";
import { START_TEXTS } from "../texts/start";
import { offersOf, recognise, type Offer, type Recognised } from "./recognise";

const useStyles = makeStyles({
  question: { justifyContent: "start", textAlign: "start", fontWeight: "normal" },
});

const HEADERS_NAMED = 5;

interface Selected {
  readonly sheet: string;
  /** Missing on an empty sheet, and on one of results. */
  readonly table?: JobTable;
  readonly isOfResults?: boolean;
  readonly recognised?: Recognised;
}

async function lookAtSelection(workbook: Workbook, { families, tableFamilies }: Registry): Promise<Selected> {
  const { sheet, areas } = await workbook.selection();
  const grid = await sampleOf(workbook, sheet);
  if (!grid) return { sheet };
  const written = resultSheetsOf(await loadStored(workbook).catch(() => []));
  if (written.includes(sheet) || tableFamilies.some((family) => holdsResults(family, grid))) {
    return { sheet, isOfResults: true };
  }
  // No column is named, so that a spill beside the table is not taken for it.
  const near = { row: areas[0]?.top ?? 0, column: -1 };
  return { sheet, table: { place: sheet, near }, recognised: recognise(offersOf(families), grid, { near }) };
}

function placeOfInquiry({ families }: Registry, family: Family, { tab = family.id, tune }: Inquiry): Place {
  if (tune) return { [GROUPS]: "tune", [TUNED]: family.id, [TUNE_TOOL]: tune };
  const group = families.find(({ id }) => id === tab)?.group ?? "systems";
  return { [GROUPS]: group, [group]: tab };
}

/** Simulate plays the selected rows, and one selected cell is only where the designer happened to click. */
async function selectAllRows(workbook: Workbook, { shape }: TableKind, { place, near }: JobTable): Promise<void> {
  const { areas } = await workbook.selection();
  if (areas.length > 1 || areas.some(({ rows, columns }) => rows * columns > 1)) return;
  const [grid] = (await sheetsOf(workbook, [place])).grids;
  const table = grid && tableOn(shape, grid, { near });
  if (table) await workbook.select(place, onSheet(table.grid, bodyOf(table)));
}

interface QuestionsProps {
  readonly offers: readonly Offer[];
  /** What they are asked of. */
  readonly table?: JobTable;
}

function Questions({ offers, table }: QuestionsProps): ReactElement {
  const { workbook, language, registry } = usePane();
  const [styles, [, goTo], { failure, perform }] = [useStyles(), usePlace(), useAction()];
  const ask = async ({ family, kind }: Offer, inquiry: Inquiry): Promise<void> => {
    if (table && !inquiry.tab) {
      if (hasTables(family)) await openJob(family, workbook, table, inquiry.show);
      else if (!inquiry.tune) await selectAllRows(workbook, kind, table);
    }
    goTo(placeOfInquiry(registry, family, inquiry));
  };
  return (
    <>
      {offers.flatMap((offer) =>
        offer.kind.inquiries.slice(0, table ? undefined : 1).map((inquiry) => (
          <Button key={inquiry.ask.en} className={styles.question} onClick={() => perform(() => ask(offer, inquiry))}>
            {inquiry.ask[language]}
          </Button>
        )),
      )}
      {failure && <Message problem={failure} />}
    </>
  );
}

interface OfTableProps extends Selected {
  readonly offers: readonly Offer[];
}

function OfTable({ sheet, table, recognised, offers }: OfTableProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(START_TEXTS);
  const [chosen, setChosen] = useState<Readonly<Record<string, string>>>({});
  const offer = offers.find(({ kind }) => kind.name.en === chosen[sheet]) ?? recognised;
  const guess = offer?.kind === recognised?.kind ? recognised : undefined;
  const kinds = offers.map(({ kind: { name } }) => ({ value: name.en, label: name[language] }));
  const heading = offer && t(guess ? "seems" : "holds", { sheet, kind: offer.kind.name[language] });
  return (
    <>
      <Section title={heading ?? t("unknown", { sheet })}>
        {!offer && <Hint>{t("unknownHelp")}</Hint>}
        {guess && (
          <Hint>
            {t("because", {
              columns: word(guess.headers.slice(0, HEADERS_NAMED), language),
            })}
          </Hint>
        )}
        {offer && <Questions offers={[offer]} table={table} />}
        <SelectField
          label={t("kind")}
          value={offer?.kind.name.en ?? ""}
          choices={offer ? kinds : [{ value: "", label: t("choose") }, ...kinds]}
          onChange={(name) => setChosen({ ...chosen, [sheet]: name })}
        />
      </Section>
      <FoldingSection title={t("otherQuestions")}>
        <Questions offers={offers.filter(({ kind }) => kind !== offer?.kind)} />
      </FoldingSection>
    </>
  );
}

export default function StartTab(): ReactElement {
  const { workbook, registry } = usePane();
  const t = useTexts(START_TEXTS);
  const offers = useMemo(() => offersOf(registry.families), [registry]);
  const { found, failure } = useFollowed(useCallback(() => lookAtSelection(workbook, registry), [workbook, registry]));
  if (!found && !failure) return <Spinner size="tiny" label={t("reading")} />;
  if (found?.table && !failure) return <OfTable {...found} offers={offers} />;
  return (
    <Section title={found?.isOfResults ? t("ofResults", { sheet: found.sheet }) : t("noTable")}>
      {failure && <Message problem={failure} intent="warning" />}
      <Hint>{t(found?.isOfResults ? "ofResultsHelp" : "noTableHelp")}</Hint>
      <Questions offers={offers} />
    </Section>
  );
}
