#!/usr/bin/env bash
# The figures of the model card. Expects the zoo in data/zoo; training goes on where it stopped.
set -euo pipefail
ROOT=$(cd "$(dirname "$0")/.." && pwd)
OUT=$PWD/work_dirs/shipped
SPLITS=$PWD/work_dirs/zoo/new_keypoints
measure() { python "$ROOT/benchmarks/shipped.py" "$@"; }

measure ovkd-small data/zoo/{val_unseen,val_seen,adapt_val}.json --out "$OUT/ovkd-small" --also out-of-frame no-box
measure ovkd-base data/zoo/{val_unseen,val_seen,adapt_val}.json --out "$OUT/ovkd-base"

# run CONFIG NAME TEST_FILE [OVERRIDE...]
run() {
    python "$ROOT/tools/train.py" "$ROOT/configs/$1" --work-dir "$OUT/$2" --resume --cfg-options "${@:4}"
    python "$ROOT/tools/test.py" "$ROOT/configs/$1" "$(cat "$OUT/$2/last_checkpoint")" --work-dir "$OUT/$2" \
        --cfg-options "test_dataloader.dataset.ann_file=$3"
}
run zoo/kdsm_dinov2s_zoo.py kdsm val_unseen.json train_dataloader.dataset.ann_file=train.json

# Held-out keypoints. No point is derived or called absent, as that would bring held-out names back.
[[ -f ${SPLITS}_test.json ]] || python "$ROOT/tools/hold_out.py" data/zoo/train.json \
    --keypoints 0.25 --test-file data/zoo/val_seen.json --out "$SPLITS"
run shipped/ovkd_small.py new_keypoints "${SPLITS}_test.json" "train_dataloader.dataset.ann_file=${SPLITS}_train.json" \
    train_cfg.max_epochs=1 train_dataloader.dataset.pipeline.3.{derived=0,absent=0,count=16}
python "$ROOT/benchmarks/mean_position.py" "${SPLITS}"_{train,test}.json --images data/zoo/images --out "$OUT/mean"
python "$ROOT/benchmarks/new_names.py" "${SPLITS}"_{train,test}.json \
    "$OUT"/{mean,new_keypoints/new_keypoints_test}.keypoints.json
