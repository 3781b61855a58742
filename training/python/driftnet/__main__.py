import argparse
from pathlib import Path

import torch

from .export import export
from .fit import fit
from .job import Job

STAGES = {"fit": fit, "export": export}

parser = argparse.ArgumentParser(prog="driftnet")
parser.add_argument("folder", type=Path, help="a folder that holds job.json")
parser.add_argument("stages", nargs="+", choices=STAGES)
arguments = parser.parse_args()

job = Job.read(arguments.folder)
torch.set_num_threads(job.threads)
# Decayed optimiser moments underflow, and denormal arithmetic is many times slower.
torch.set_flush_denormal(True)
for stage in arguments.stages:
    STAGES[stage](job)
