"""Rules, classic formats, solver and reports.

What a plain report needs imports neither `typing`, `dataclasses`, `re` nor `pathlib`: together they
take longer to load than a classroom puzzle takes to solve. Hence the `TYPE_CHECKING = False` idiom.
"""
