"""The log of faults: errors that no input should be able to cause."""

import logging
import os
import sys
import traceback
from logging.handlers import RotatingFileHandler

import demine
from demine.store.folder import data_folder

FILE_NAME = "demine.log"
MOST_BYTES = 128 * 1024  # then it becomes demine.log.1, in place of the one before


def log_fault(error: BaseException) -> str | None:
    """Return the log's path, or None if the error had to go to standard error instead."""
    path = os.path.join(data_folder(), FILE_NAME)
    details = "".join(traceback.format_exception(error))
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        log = RotatingFileHandler(path, "a", MOST_BYTES, 1, "utf-8", errors="backslashreplace")
    except OSError:
        print(details, file=sys.stderr)
        return None
    versions = f"demine {demine.__version__}, Python {sys.version.split()[0]}, {sys.platform}"
    log.setFormatter(logging.Formatter(f"%(asctime)s {versions}\n%(message)s"))
    # The end of a long traceback is what names the fault.
    log.emit(logging.makeLogRecord({"msg": details[-MOST_BYTES // 8 :]}))
    log.close()
    return path
