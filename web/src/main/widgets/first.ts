/** The widgets that the first board needs. */

import { Button, Segments } from "./buttons";
import { register } from "./draw";
import { Counter, Meter } from "./figures";
import { Header } from "./header";
import { Bar, Dock, Only, Space } from "./layout";

register({
  bar: Bar,
  button: Button,
  counter: Counter,
  dock: Dock,
  header: Header,
  meter: Meter,
  only: Only,
  segments: Segments,
  space: Space,
});
