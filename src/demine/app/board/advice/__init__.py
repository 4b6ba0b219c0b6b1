"""The coach's findings as cards and marks. It loads the solver, so import it only when asked."""
