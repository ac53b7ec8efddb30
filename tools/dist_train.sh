#!/usr/bin/env bash
# dist_train.sh CONFIG PROCESSES [arguments of train.py]
# One process a GPU over NCCL; without GPUs, CPU processes over gloo.
# For several machines, set NNODES, NODE_RANK, MASTER_ADDR and PORT on each.
set -euo pipefail
CONFIG=${1:?usage: dist_train.sh CONFIG PROCESSES [arguments]}
PROCESSES=${2:?usage: dist_train.sh CONFIG PROCESSES [arguments]}

exec "${PYTHON:-python}" -m torch.distributed.run \
    --nnodes="${NNODES:-1}" --node-rank="${NODE_RANK:-0}" --nproc-per-node="$PROCESSES" \
    --master-addr="${MASTER_ADDR:-127.0.0.1}" --master-port="${PORT:-29500}" \
    "$(dirname "$0")/train.py" "$CONFIG" --launcher pytorch "${@:3}"
