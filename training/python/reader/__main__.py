import argparse
from pathlib import Path

import torch

from .export import export
from .fit import Round, fit

STAGES = {"fit": fit, "export": export}

parser = argparse.ArgumentParser(prog="reader")
parser.add_argument("folder", type=Path, help="a round's folder, which holds job.json")
parser.add_argument("stages", nargs="+", choices=STAGES)
arguments = parser.parse_args()

job = Round.read(arguments.folder)
torch.set_num_threads(job.threads)
torch.set_flush_denormal(True)
for stage in arguments.stages:
    STAGES[stage](job)
