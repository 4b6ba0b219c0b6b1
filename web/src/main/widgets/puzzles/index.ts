/** The widgets of the Puzzles page. */

import "./puzzles.css";
import { register } from "../draw";
import { Cover } from "./cover";
import { PuzzleBar, Score } from "./score";

register({ cover: Cover, "puzzle-bar": PuzzleBar, score: Score });
