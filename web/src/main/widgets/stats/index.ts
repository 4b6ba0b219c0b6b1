/** The widgets of the Stats page. */

import "./stats.css";
import "./table.css";
import { register } from "../draw";
import { Chart } from "./chart";
import { History, Pager } from "./history";
import { Abreast, GameFacts, Meanings, RecordChoices, StatsBar, Tiles } from "./parts";
import { Table } from "./table";

register({
  abreast: Abreast,
  chart: Chart,
  "game-facts": GameFacts,
  history: History,
  meanings: Meanings,
  pager: Pager,
  "record-choices": RecordChoices,
  "stats-bar": StatsBar,
  table: Table,
  tiles: Tiles,
});
