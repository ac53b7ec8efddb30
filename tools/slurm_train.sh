#!/usr/bin/env bash
# slurm_train.sh PARTITION JOB_NAME CONFIG WORK_DIR [arguments of train.py]
# Set GPUS, GPUS_PER_NODE, CPUS_PER_TASK and SRUN_ARGS as needed. The paper trains on 4 GPUs.
set -euo pipefail
WORK_DIR=${4:?usage: slurm_train.sh PARTITION JOB_NAME CONFIG WORK_DIR [arguments]}
source "$(dirname "$0")/srun.sh"
run_on_slurm "$1" "$2" train.py "$3" --work-dir "$WORK_DIR" "${@:5}"
