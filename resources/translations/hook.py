"""Has Hatch build the catalogues before it packs them."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Catalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        runpy.run_path(str(Path(__file__).with_name("catalogues.py")))["build"]()
