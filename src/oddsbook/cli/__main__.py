"""`python -m oddsbook.cli` is the `oddsbook` command."""

import sys

from oddsbook.cli import main

sys.exit(main())
