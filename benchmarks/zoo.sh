#!/usr/bin/env bash
# Train and score the zoo table of docs/results.md. Expects the zoo in data/zoo; goes on where it stopped.
# Usage: benchmarks/zoo.sh [baseline] [matching_only] [kdsm]
set -euo pipefail
ROOT=$(cd "$(dirname "$0")/.." && pwd)
SPLITS=$PWD/work_dirs/zoo/new_keypoints

[[ -f ${SPLITS}_test.json ]] || python "$ROOT/tools/hold_out.py" data/zoo/train.json \
    --keypoints 0.25 --test-file data/zoo/val_seen.json --out "$SPLITS"

# run METHOD NAME TRAINING_FILE TEST_FILE...
run() {
    local config=$ROOT/configs/zoo/$1_r50_zoo.py work_dir=work_dirs/zoo/$2
    python "$ROOT/tools/train.py" "$config" --work-dir "$work_dir" --resume \
        --cfg-options "train_dataloader.dataset.ann_file=$3"
    for file in "${@:4}"; do
        python "$ROOT/tools/test.py" "$config" "$(cat "$work_dir/last_checkpoint")" --work-dir "$work_dir" \
            --cfg-options "test_dataloader.dataset.ann_file=$file"
    done
}

for method in ${@:-baseline matching_only kdsm}; do
    run "$method" "$method" train.json val_seen.json val_unseen.json "${SPLITS}_test.json"
    run "$method" "${method}_new_keypoints" "${SPLITS}_train.json" "${SPLITS}_test.json"
done

mean_position() { python "$ROOT/benchmarks/mean_position.py" "$1" "$2" --images data/zoo/images; }
mean_position data/zoo/train.json data/zoo/val_seen.json
mean_position data/zoo/train.json data/zoo/val_unseen.json
mean_position "${SPLITS}_train.json" "${SPLITS}_test.json"
python "$ROOT/benchmarks/new_names.py" "${SPLITS}"_{train,test}.json \
    work_dirs/zoo/*_new_keypoints/new_keypoints_test.keypoints.json
