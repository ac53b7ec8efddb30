custom_imports = dict(imports=["ovkd_mmpose"])
default_scope = "mmpose"
data_mode = "topdown"

default_hooks = dict(
    logger=dict(type="LoggerHook", interval=50),
    checkpoint=dict(
        type="CheckpointHook",
        backend_args=dict(backend="atomic"),
        interval=1,
        max_keep_ckpts=3,
        greater_keys=["PCK", "AUC"],
        less_keys=["NME", "EPE"],
    ),
    visualization=dict(type="PoseVisualizationHook", enable=False),
    groups=dict(type="FitGroupsHook"),
    plain_checkpoint=dict(type="PlainCheckpointHook"),
)
env_cfg = dict(cudnn_benchmark=False, mp_cfg=dict(opencv_num_threads=0), dist_cfg=dict(backend="nccl"))
visualizer = dict(type="PoseLocalVisualizer", name="visualizer", vis_backends=[dict(type="LocalVisBackend")])
log_processor = dict(type="LogProcessor", window_size=50, by_epoch=True, num_digits=6)
randomness = dict(seed=0, diff_rank_seed=True)
load_from = None
resume = False
