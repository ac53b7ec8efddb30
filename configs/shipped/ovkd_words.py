# The shipped models' glossary, which learns to read other words for the taught names. It needs no images.
# `tools/pack_model.py --words` puts its checkpoint into a model.
_base_ = ["../_base_/runtime.py", "../_base_/taught.yaml"]

language_model = "sentence-transformers/all-MiniLM-L6-v2"

model = dict(
    type="GlossaryTrainer",
    text_encoder=dict(type="Glossary", name=language_model, names=_base_.taught.names, synonyms=_base_.taught.synonyms),
)

train_dataloader = dict(
    batch_size=384,
    num_workers=0,
    sampler=dict(type="DefaultSampler", shuffle=True),
    collate_fn=dict(type="collate_wordings"),
    dataset=dict(type="WordingDataset", names=_base_.taught.names, vocabulary=language_model, variety=1.5),
)

train_cfg = dict(by_epoch=True, max_epochs=4)
optim_wrapper = dict(optimizer=dict(type="MuonAdamW", lr=3e-3, weight_decay=0.1), clip_grad=dict(max_norm=1.0))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.05, by_epoch=False, end=40),
    dict(type="CosineAnnealingLR", by_epoch=True, convert_to_iter_based=True),
]

# The other hooks of runtime.py are for models of pictures.
default_hooks = dict(
    _delete_=True,
    logger=_base_.default_hooks.logger,
    checkpoint=_base_.default_hooks.checkpoint,
    plain_checkpoint=_base_.default_hooks.plain_checkpoint,
)
