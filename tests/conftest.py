import atexit
import os
import shutil
import sys
import tempfile

from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":
    # That platform looks for fonts nowhere else.
    os.environ["QT_QPA_FONTDIR"] = os.path.join(os.environ["WINDIR"], "Fonts")
# No test may find, or leave, a recovery copy in the home of whoever runs it.
_DATA_HOME = tempfile.mkdtemp()
atexit.register(shutil.rmtree, _DATA_HOME, ignore_errors=True)
os.environ["XDG_DATA_HOME"] = _DATA_HOME

# Without bytecode, each command that a test runs would compile the whole app again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The tests already use every core.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# No test depends on the locale of whoever runs it. One that is about a locale sets its own.
for _name in [each for each in os.environ if each.startswith(("LC_", "LANG"))]:
    del os.environ[_name]
os.environ |= {"LANG": "C.UTF-8", "LANGUAGE": "en", "LC_PAPER": "C"}

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
