// A class set or a book: its plan, and what can be done with its pages.

import { Dices, Download, FolderOpen, Printer, Save } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { type Params, cleared, freshSeed, step } from "../address";
import type { BookSource } from "../engine/api";
import { call } from "../engine/call";
import { useCall, useTask } from "../engine/hooks";
import { bytesOf, download, readFile } from "../files";
import { recall, remember } from "../storage";
import { Activity, Notes, Problem } from "../ui/Activity";
import { Button, FileButton } from "../ui/buttons";
import { Command } from "../ui/Command";
import { TextField } from "../ui/fields";
import { plural } from "../words";
import { filesFor } from "./attachments";
import { Look, MoreSettings } from "./Look";
import { BookFields, ClassFields, PageSettings } from "./PlanFields";
import { printPages } from "./print";
import { Reader } from "./Reader";
import { type Form, planOf } from "./settings";

const SAMPLE_NAMES = ["Amara", "Ben", "Chloé", "Dmitri"];

/** Pupils' names stay out of the address, and are forgotten when the tab is closed. */
const rememberNames = (names: string) => remember("names", names, "sessionStorage");

interface Props {
  params: Params;
  form: Form;
  isClassSet: boolean;
}

export function Pages({ params, form, isClassSet }: Props) {
  const [typed, setTyped] = useState(() => recall<string>("names", "sessionStorage") ?? "");
  const list = useCall(
    "readNames",
    useMemo(() => (isClassSet && typed.trim() ? bytesOf(typed) : undefined), [typed]),
  );
  const names = isClassSet ? (list.value?.names ?? SAMPLE_NAMES) : undefined;
  const source = { plan: { ...planOf(form.values), names }, files: filesFor(form.values) };
  const book = useCall("book", source);
  const chore = useTask();
  const name = isClassSet ? "class-set" : "book";

  function setNames(text: string) {
    setTyped(text);
    rememberNames(text);
  }

  const withBook = (work: (source: BookSource, options: object) => Promise<unknown>) => () => {
    const shown = book.input;
    if (shown) chore.start((options) => work(shown, options));
  };
  const save = (part: "pages" | "cover" | "plan", file: string) =>
    withBook(async (book, options) =>
      download(file, await call("bookFile", { book, part }, options)),
    );
  const print = withBook(async (shown, options) => {
    const pages = [];
    for (let page = 1; page <= (book.value?.pages ?? 0); page++) {
      pages.push(await call("bookPage", { book: shown, page }, options));
    }
    await printPages(pages);
  });
  const replace = (number: number) =>
    withBook(async (book, options) => {
      const plan = await call("bookRedo", { book, number }, options);
      step({ puzzle: JSON.stringify(plan.puzzle) });
    })();
  const openPlan = (file: File) =>
    chore.start(async (options) => {
      const { names, ...plan } = await call("readPlan", (await readFile(file)).bytes, options);
      const hasNames = Array.isArray(names) && names.length > 0;
      if (hasNames) setNames(names.join("\n"));
      step({ ...cleared(), as: hasNames ? "class" : "book", plan: JSON.stringify(plan) });
    });
  const openNames = (file: File) =>
    chore.start(async (options) => {
      const { names } = await call("readNames", (await readFile(file)).bytes, options);
      setNames(names.join("\n"));
    });

  return (
    <>
      <div class="stage pages">
        <div class="toolbar">
          <div class="row">
            <Button
              class="primary"
              icon={Dices}
              onClick={() => form.set({ seed: freshSeed(), puzzle: undefined })}
            >
              New puzzles
            </Button>
          </div>
          <div class="row outputs">
            <Button icon={Printer} onClick={print}>
              Print
            </Button>
            <Button icon={Download} onClick={save("pages", `${name}.pdf`)}>
              <span class="unseen">Download </span>PDF
            </Button>
            {!!form.values.print && (
              <Button icon={Download} onClick={save("cover", "cover.pdf")}>
                <span class="unseen">Download </span>Cover
              </Button>
            )}
          </div>
        </div>
        <Problem message={book.problem ?? chore.problem} />
        <Reader source={book.input} outline={book.value} params={params} onReplace={replace} />
        <Notes notes={book.value?.notes} />
        <Activity task={book} doing="Making the pages" />
        <Activity task={chore} doing="Working" />
      </div>
      <div class="controls stack">
        {isClassSet && (
          <div class="stack tight" data-busy={list.isBusy || undefined}>
            <TextField
              label="Names, one on each line"
              rows={4}
              placeholder={SAMPLE_NAMES.join("\n")}
              value={typed}
              onChange={setNames}
            />
            <div class="toolbar">
              <span class="muted">
                {list.value ? plural(list.value.names.length, "pupil") : "Paste your own list"}
              </span>
              <FileButton name="names" icon={FolderOpen} onFile={openNames}>
                Open a list
              </FileButton>
            </div>
            <Problem message={list.problem} />
            <Notes notes={list.value?.notes} />
          </div>
        )}
        {isClassSet ? <ClassFields form={form} /> : <BookFields form={form} />}
        <Look form={form}>
          <PageSettings form={form} isClassSet={isClassSet} />
          <MoreSettings form={form} />
          <Command text={`daedal book ${name}.toml -o ${name}.pdf`}>
            <p class="muted">Save the plan first.</p>
          </Command>
        </Look>
        <div class="pair">
          <Button icon={Save} onClick={save("plan", `${name}.toml`)}>
            Save plan
          </Button>
          <FileButton name="plan" icon={FolderOpen} onFile={openPlan}>
            Open plan
          </FileButton>
        </div>
      </div>
    </>
  );
}
