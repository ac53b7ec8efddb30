# What the shipped models train on, and how each source is varied. Weights are shares of the samples, in percent.
_from_above = [
    *("ant-ball_model", "golden-mouse-top_model", "lizard-arena_model", "mars-mice-top_model", "mouse-pairs_model"),
    *("pigs-pen-top_model", "tom-mouse-top_model", "walkway-rat-below_model", "zebrafish-channel_model"),
    *("zebrafish-larva-dish_model", "ant-top", "cheeseboard-mouse-top", "fruit-fly-legs", "golden-mouse-top"),
    *("locust-top", "mars-mice-top", "pigs-pen-top", "prawns", "tom-mouse-top", "walkway-rat-below", "zebra-top"),
    *("zebrafish-larva-dim", "zebrafish-larva-dish"),
]
_from_the_side = [
    *("cottontail-rabbit_model", "fearbox-rodent-side_model", "ladder-rat-side_model"),
    *("cottontail-rabbit", "fearbox-rodent-side", "ladder-rat-side", "mars-mice-side"),
]
_held_out = ["nips17_flickr"]  # the scores are calibrated on these
sources = dict(
    wild=dict(ann_file="wild/train.json", weight=56, balance=0.3, held_out=_held_out),
    wild_photos=dict(ann_file="wild/train.json", weight=5, photos="boxed", held_out=_held_out),
    no_animal=dict(ann_file="wild/train.json", weight=2, photos="empty"),
    lab_above=dict(ann_file="lab/train.json", weight=13, folders=_from_above, balance=0.2),
    lab_side=dict(ann_file="lab/train.json", weight=3, folders=_from_the_side),
    lab_photos=dict(ann_file="lab/train.json", weight=1.5, photos="boxed"),
    cub_birds=dict(ann_file="zoo/train.json", weight=4, folders=["cub_birds"]),
    animal_pose=dict(ann_file="zoo/train.json", weight=2, folders=["animalpose", "animalpose2"]),
    horses=dict(ann_file="zoo/train.json", weight=3, folders=["roboflow_horses", "livestock"]),
    cats=dict(ann_file="zoo/train.json", weight=1, folders=["technumber_cats"]),
    faces=dict(ann_file="zoo/train.json", weight=2, folders=["cat_faces", "dlib_faces"], balance=0.6),
    people=dict(ann_file="zoo/train.json", weight=3.5, folders=["lspet_humans"]),
    bees=dict(ann_file="zoo/train.json", weight=2, folders=["apic_bees"]),
    tank_fish=dict(ann_file="zoo/train.json", weight=1, folders=["ouc_fish"]),
    mirror_mice=dict(ann_file="zoo/train.json", weight=1, folders=["lp_mirror_mouse"]),
)
del _from_above, _from_the_side, _held_out

kinds = [
    *("hoofed mammal", "dog", "cat", "bear", "rodent", "rabbit", "elephant", "seal", "other mammal", "primate"),
    *("human", "bat", "bird", "reptile or amphibian", "turtle", "fish", "whale", "legless", "insect", "arachnid"),
    *("crustacean", "other"),
]

_turn = {
    **{"from above": 1.0, "from below": 1.0, "lab_above": 1.0, "lab_photos": 0.7, "bees": 1.0, "mirror_mice": 0.4},
    **{"insect": 0.4, "arachnid": 0.4, "legless": 0.4, "fish": 0.25, "faces": 0.15, "people": 0.15, "other": 0.06},
}
neighbours = dict(
    type="RandomNeighbours",
    chance={"lab_photos": 0.7, "lab_above": 0.2, "from above": 0.2, "wild_photos": 0.3, "other": 0.05},
    turn={"lab_photos": 0.7, "lab_above": 1.0, "from above": 1.0},
)
framing = dict(
    type="RandomFraming",
    turn=_turn,
    near={"wild_photos": 0.15, "no_animal": 0.4, "other": 0.07},
    far={"wild_photos": 0.3, "lab_photos": 0.6, "no_animal": 0.1, "faces": 0, "lab_above": 0.1, "other": 0.05},
    empty={"wild_photos": 0, "lab_photos": 0, "no_animal": 0, "lab_above": 0.02, "other": 0.01},
)
del _turn
look = dict(
    type="RandomLook",
    grey={"from above": 0.5, "lab_above": 0.5, "lab_side": 0.5, "bees": 0.5, "tank_fish": 0.5, "other": 0.15},
    blur={"from above": 0.35, "lab_above": 0.35, "bees": 0.3, "mirror_mice": 0.4, "other": 0.1},
    negative={"from above": 0.2, "lab_above": 0.3, "lab_side": 0.2, "lab_photos": 0.3, "mirror_mice": 0.5},
    grain={"lab_above": 0.4, "lab_side": 0.4, "lab_photos": 0.4, "other": 0.15},
)
