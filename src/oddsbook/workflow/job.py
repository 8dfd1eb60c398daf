"""Where every job starts: `PARENT MODULE ARGUMENT...` calls that module's `main`."""

import sys
from importlib import import_module

from oddsbook.workflow.lock import end_with

#: The last line in the log of a job that did not fail.
DONE = "Done."

if __name__ == "__main__":
    parent, module, *arguments = sys.argv[1:]
    end_with(int(parent))
    import_module(module).main(*arguments)
    print(DONE)
