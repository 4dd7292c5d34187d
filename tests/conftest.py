import os

from hypothesis import settings

os.environ["HORTUS_LANG"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
