#!/usr/bin/env bash
# slurm_test.sh PARTITION JOB_NAME CONFIG CHECKPOINT [arguments of test.py]
# Takes the same variables as slurm_train.sh.
set -euo pipefail
CHECKPOINT=${4:?usage: slurm_test.sh PARTITION JOB_NAME CONFIG CHECKPOINT [arguments]}
source "$(dirname "$0")/srun.sh"
run_on_slurm "$1" "$2" test.py "$3" "$CHECKPOINT" "${@:5}"
