"""The log of faults: errors that no input should be able to cause.

It rotates by itself: importing `logging.handlers` would add a twentieth to every start.
"""

import os
import sys
import time
import traceback

import demine
from demine.store.folder import data_folder

FILE_NAME = "demine.log"
MOST_BYTES = 128 * 1024  # then it becomes demine.log.1, in place of the one before


def log_fault(error: BaseException) -> str | None:
    """Return the log's path, or None if the error had to go to standard error instead."""
    path = os.path.join(data_folder(), FILE_NAME)
    versions = f"demine {demine.__version__}, Python {sys.version.split()[0]}, {sys.platform}"
    # The end of a long traceback is what names the fault.
    details = "".join(traceback.format_exception(error))[-MOST_BYTES // 16 :]
    text = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {versions}\n{details}\n"
    entry = text.encode(errors="backslashreplace")
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        if os.path.exists(path) and os.path.getsize(path) + len(entry) > MOST_BYTES:
            os.replace(path, f"{path}.1")
        with open(path, "ab") as log:
            log.write(entry)
    except OSError:
        print(text, file=sys.stderr)
        return None
    return path
