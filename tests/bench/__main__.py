"""Runs every benchmark in this folder, each in a process of its own so that none warms another's caches."""

import pkgutil
import subprocess
import sys
from pathlib import Path

failed = []
for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
    if not module.name.startswith("_"):
        print(f"\n== {module.name} ==", flush=True)
        if subprocess.run([sys.executable, "-m", f"tests.bench.{module.name}"]).returncode:
            failed.append(module.name)
if failed:
    sys.exit(f"Failed: {', '.join(failed)}")
