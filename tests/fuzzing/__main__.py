"""pip install atheris && python -m tests.fuzzing READER [SECONDS]

Inputs that fail are left in build/fuzzing/READER-*. Once fixed, they belong in test_hard_input.py.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wordsearch_gui"]):
    from tests.fuzzing.targets import target
    from wordsearch_gui.importers.containers import compound, docx, odt, rtf, zipped  # noqa: F401

name, seconds = sys.argv[1], (*sys.argv[2:], "600")[0]
read, seeds = target(name)
corpus = Path("build", "fuzzing", name)
corpus.mkdir(parents=True, exist_ok=True)
for number, seed in enumerate(seeds):
    (corpus / f"seed-{number}").write_bytes(seed)
flags = [f"-max_total_time={seconds}", "-timeout=30", f"-artifact_prefix={corpus}-", "-print_final_stats=1"]
atheris.Setup([sys.argv[0], str(corpus), *flags], read)
atheris.Fuzz()
