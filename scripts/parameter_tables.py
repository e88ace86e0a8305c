"""Rewrites the docs' tables of parameters from the program's own list of them.

Usage: parameter_tables.py UNDERCROFT
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

DOCS = Path(__file__).resolve().parent.parent / "docs"
TABLE = re.compile(r"(<!-- parameters of (\w+) -->\n).*?(<!-- end -->)", re.S)

Record = dict[str, Any]


def allowed(parameter: Record) -> str:
    match parameter["type"]:
        case "choice":
            return ", ".join(parameter["choices"])
        case "bool":
            return "true, false"
        case "colour":
            return "#rrggbb"
        case "list":
            return f"A list of up to {parameter['max']:g}"
    span = f"{parameter['min']:,.10g} to {parameter['max']:,.10g} {parameter['unit']}".strip()
    return f"A curve, {span}" if parameter["type"] == "curve" else span


def row(parameter: Record) -> str:
    default = "The kit's" if parameter["type"] == "list" else json.dumps(parameter["default"])
    cells = (f"`{parameter['key']}`", default.replace('"', ""), allowed(parameter),
             parameter["help"])
    return f"| {' | '.join(cells)} |\n"


def tables(program: str) -> dict[str, str]:
    listed = subprocess.run([program, "list", "--json"], check=True, capture_output=True).stdout
    heading = "| Parameter | Default | Range | Meaning |\n|---|---|---|---|\n"
    return {it["name"]: heading + "".join(map(row, it["parameters"])) for it in json.loads(listed)}


def renewed(page: str, by_generator: dict[str, str]) -> str:
    return TABLE.sub(lambda it: it[1] + by_generator[it[2]] + it[3], page)


if __name__ == "__main__":
    current = tables(sys.argv[1])
    for path in DOCS.glob("*.md"):
        path.write_text(renewed(path.read_text(), current))
