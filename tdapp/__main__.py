import sys

from tdapp.cli.main import main

sys.exit(main())
