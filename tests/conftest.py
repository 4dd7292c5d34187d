import os
import signal

from hypothesis import settings

os.environ["HORTUS_LANG"] = "en"

# A run that a shell starts in the background ignores Ctrl-C, and the tests of it would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
