// The frame around the tabs.

import { render } from "preact";
import { useEffect } from "preact/hooks";
import { openBoardFile } from "./files";
import icon from "./icon.svg";
import { keepForOffline, NewVersion } from "./offline/update";
import { keepAddress } from "./sharing";
import { state, tab } from "./state";
import { type Tab, TAB_NAMES, TABS } from "./tabs";
import { NoticeBox } from "./views/notice";
import { Share } from "./views/share";
import { TabLink } from "./views/tab-link";
import { Sentence } from "./views/words";
import { ImportFailure, useWork } from "./work";

function App() {
  const { title } = TABS[tab.value];
  useEffect(() => void (document.title = `${title} · Ladders`), [title]);
  return (
    <>
      <header class="bar">
        <h1>
          <img src={icon} alt="" width="28" height="28" />
          <span>Ladders</span>
        </h1>
        <nav aria-label="Tools">
          {TAB_NAMES.map((name) => (
            <TabLink to={name}>{TABS[name].title}</TabLink>
          ))}
        </nav>
        <Share />
      </header>
      <main>
        <NewVersion />
        <UnusedFields />
        <CurrentPanel key={tab.value} name={tab.value} />
      </main>
      <footer class="quiet">
        <a href="licences.txt">Licences</a>
      </footer>
    </>
  );
}

function UnusedFields() {
  const names = (state.value.unusedFields ?? []).map((name) => `\`${name}\``);
  if (names.length === 0) return null;
  const text = `The page has no use for the link's ${names.join(" or ")}, so the board is shown without.`;
  return <Sentence id="unused-fields" class="notice note" text={text} />;
}

function CurrentPanel({ name }: { name: Tab }) {
  const refuse = () => {
    throw new ImportFailure("this part of the page could not be loaded; check the connection, and try again");
  };
  const { value, fault } = useWork("loading", () => TABS[name].load().catch(refuse), []);
  if (fault) return <NoticeBox notice={fault} kind="error" />;
  return value ? <value.Panel /> : null;
}

async function takeDroppedFile(event: DragEvent): Promise<void> {
  const file = event.dataTransfer?.files[0];
  if (!event.dataTransfer || !file) return;
  event.preventDefault();
  event.stopPropagation();
  // They can be had only while the event lasts.
  const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const { takeFile = openBoardFile } = await TABS[tab.value].load();
  takeFile(file, event.target, entries);
}

addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
// Captured, so that an editor does not also insert the file's text.
addEventListener("drop", takeDroppedFile, { capture: true });
keepAddress();
keepForOffline();
render(<App />, document.getElementById("app") as HTMLElement);
