# What follows from the labelled points, by body plan. Written by a language model; it is training data.
# Each "left" stands for "right" too.

# Names that the annotation files use for a part, each with the one name under which that part is taught.
synonyms:
  snout: nose
  nose tip: nose
  crown: top of head
  middle of neck: neck
  breast: chest
  back: middle of back
  middle of spine: middle of back
  upper spine: upper back
  lower spine: lower back
  middle of abdomen: abdomen
  front of abdomen: waist
  left elbow: left front elbow
  left wrist: left front wrist
  left hand: left front paw
  left knee: left back knee
  left ankle: left back hock
  left foot: left back paw
  left front leg first joint: left front leg knee
  left front leg second joint: left front leg ankle
  left middle leg first joint: left middle leg knee
  left middle leg second joint: left middle leg ankle
  left back leg first joint: left back leg knee
  left back leg second joint: left back leg ankle

# Parts that only some animals have. A body plan that lacks a group is taught that its parts are absent, except on
# the species under `but_on`.
groups:
  wings:
    parts: [left wing, left wing tip, left wing bend, left wing base]
  beak:
    parts: [beak, beak tip, beak base]
  bird ornaments:
    parts: [comb, wattle, crest tip, left ear tuft]
    but_on: chameleon lynx caracal
  fins:
    parts: [dorsal fin, front of dorsal fin, dorsal fin tip, rear of dorsal fin, tail fin, tail fork, left pectoral fin,
            left pectoral fin base, left pectoral fin tip]
  fish parts:
    parts: [pelvic fin, pelvic fin tip, anal fin, anal fin tip, left gill cover, upper tail tip, lower tail tip,
            left barbel tip, coronet, left cephalic fin tip]
  gills:
    parts: [gills]
    but_on: nudibranch slug eel moray
  flippers:
    parts: [left flipper, left flipper base, left flipper tip]
    but_on: seal walrus sea penguin platypus
  whale parts:
    parts: [blowhole, left fluke tip]
  ears:
    parts: [left ear, left ear base, left ear tip, inner base of left ear, outer base of left ear]
  forelimbs:
    parts: [left front elbow, left front wrist, left front paw, left forearm, left upper arm, left front cannon]
  hindlimbs:
    parts: [left back knee, left back hock, left back paw, left thigh, left shin, left hip, left back cannon]
  legs:
    parts: [left leg, left front leg, left back leg, left front leg tip, left back leg tip]
  mammal parts:
    parts: [left whisker tip, udder, pouch, left ear tag]
  horns:
    parts: [left horn, left horn base, left horn tip, left antler, left antler base, left antler tip]
    but_on: >
      addax antelope bison blesbok buffalo chinkara chital deer eland elk gazelle gemsbok gerenuk giraffe goat
      hartebeest ibex impala klipspringer lechwe nyala okapi pronghorn springbok wildebeest rhinoceros horned devil
      chameleon cowfish unicornfish beetle treehopper
  nose horns:
    parts: [nose horn base, nose horn tip, second horn tip, casque tip]
    but_on: rhinoceros chameleon hornbill
  trunk:
    parts: [trunk base, middle of trunk, trunk tip]
    but_on: elephant
  tusks:
    parts: [left tusk tip]
    but_on: elephant walrus boar hippopotamus babirusa peccary pig
  mane:
    parts: [mane]
    but_on: zebra horse pony lion wildebeest giraffe boar maned elk antelope okapi bison
  hump:
    parts: [top of hump]
    but_on: bison bear rhinoceros wildebeest buffalo eland
  turtle shell:
    parts: [front of shell, top of shell, rear of shell]
    but_on: armadillo snail slug nautilus chiton crab
  shell:
    parts: [center of shell, shell apex]
    but_on: armadillo snail nautilus chiton crab
  antennae:
    parts: [left antenna, left antenna base, left antenna tip]
    but_on: centipede millipede caterpillar larva nudibranch slug snail
  many legs:
    parts: [left middle leg, left middle leg base, left middle leg knee, left middle leg ankle, left middle leg tip,
            left third leg tip]
    but_on: centipede millipede caterpillar larva
  insect parts:
    parts: [left hind wing tip, left mandible tip, proboscis tip, left cercus tip, left pollen basket]
  spider parts:
    parts: [left pedipalp tip, left spinneret tip]
  stinger:
    parts: [stinger]
    but_on: scorpion ray stingrey
  eighth leg:
    parts: [left fourth leg tip]
    but_on: centipede millipede caterpillar larva
  pincers:
    parts: [left claw base, left claw tip, left pincer tip, left edge of carapace]
    but_on: scorpion earwig
  soft parts:
    parts: [left tentacle tip, top of bell, mantle tip]
    but_on: nudibranch slug
  snake parts:
    parts: [rattle, hood]
  tail:
    parts: [tail, tail base, front of tail, middle of tail, rear of tail, tail tip]

# `has` lists the groups that are not absent. `between` gives a point as a weighted sum of others; of a list, the
# first that can be computed counts.
plans:
  - supercategories: [mammal, rodent, primate, horse, dog, cat, mouse]
    has: [ears, forelimbs, hindlimbs, legs, mammal parts, tail]
    between:
      <<: &four_legs
        tail: {middle of tail: 1}
        front of tail: {tail base: 0.5, middle of tail: 0.5}
        rear of tail: {middle of tail: 0.5, tail tip: 0.5}
        between the eyes: {left eye: 0.5, right eye: 0.5}
        bridge of nose: {left eye: 0.25, right eye: 0.25, nose: 0.5}
        mouth: {nose: 0.45, chin: 0.55}
        lower jaw: {chin: 0.6, throat: 0.4}
        upper back: {withers: 0.7, middle of back: 0.3}
        lower back: {middle of back: 0.5, tail base: 0.5}
        left flank: {left shoulder: 0.45, left hip: 0.55}
        left upper arm: {left shoulder: 0.5, left front elbow: 0.5}
        left forearm: {left front elbow: 0.5, left front wrist: 0.5}
        left thigh: {left hip: 0.5, left back knee: 0.5}
        left shin: {left back knee: 0.5, left back hock: 0.5}
        left front leg: {left front wrist: 1}
        left back leg: {left back hock: 1}
        left front leg base: {left front elbow: 0.6, left shoulder: 0.4}
        left back leg base: {left back knee: 0.5, left hip: 0.5}
        left front leg knee: {left front wrist: 1}
        left back leg knee: {left back knee: 1}
        left back leg ankle: {left back hock: 1}
        left front leg tip: {left front paw: 1}
        left back leg tip: {left back paw: 1}
        pelvis: {left hip: 0.5, right hip: 0.5}
        front of head: {nose: 1}
        body center: {middle of back: 0.5, belly: 0.5}
        abdomen: {belly: 0.8, middle of back: 0.2}
      head: [{left ear base: 0.33, right ear base: 0.33, nose: 0.34}, {top of head: 0.5, nose: 0.25, throat: 0.25}]
      back of head: {left ear base: 0.43, right ear base: 0.43, withers: 0.14}
      nape: {top of head: 0.55, withers: 0.45}
      base of neck: {withers: 0.6, chest: 0.4}
      left ear: {left ear base: 0.55, left ear tip: 0.45}
      left front cannon: {left front wrist: 0.5, left front paw: 0.5}
      left back cannon: {left back hock: 0.5, left back paw: 0.5}
      left horn: {left horn base: 0.5, left horn tip: 0.5}
      left antler: {left antler base: 0.5, left antler tip: 0.5}

  - supercategories: [reptile or amphibian]
    has: [forelimbs, hindlimbs, legs, tail, gills]
    between:
      <<: *four_legs
      head: {top of head: 0.7, nose: 0.3}

  - supercategories: [turtle]
    has: [forelimbs, hindlimbs, legs, tail, turtle shell, shell, flippers, beak]
    between:
      head: {top of head: 0.5, nose: 0.25, throat: 0.25}
      mouth: {nose: 0.45, chin: 0.55}
      between the eyes: {left eye: 0.5, right eye: 0.5}
      body center: {front of shell: 0.5, rear of shell: 0.5}
      center of shell: {front of shell: 0.3, rear of shell: 0.3, top of shell: 0.4}
      left front leg: {left front wrist: 1}
      left back leg: {left back hock: 1}
      left flipper: {left front wrist: 1}
      left flipper tip: {left front paw: 1}

  - supercategories: [cat face]
    has: [ears, forelimbs, mammal parts]
    between:
      between the eyes: {left eye: 0.5, right eye: 0.5}
      bridge of nose: {left eye: 0.36, right eye: 0.36, mouth: 0.28}
      left ear base: {inner base of left ear: 0.5, outer base of left ear: 0.5}
      left ear: {inner base of left ear: 0.3, outer base of left ear: 0.3, left ear tip: 0.4}

  - supercategories: [human]
    has: [ears, forelimbs, hindlimbs, legs]
    between:
      head: {top of head: 0.5, neck: 0.5}
      chest: {left shoulder: 0.38, right shoulder: 0.38, left hip: 0.12, right hip: 0.12}
      body center: {left shoulder: 0.22, right shoulder: 0.22, left hip: 0.28, right hip: 0.28}
      belly: {left shoulder: 0.12, right shoulder: 0.12, left hip: 0.38, right hip: 0.38}
      pelvis: {left hip: 0.5, right hip: 0.5}
      left upper arm: {left shoulder: 0.5, left front elbow: 0.5}
      left forearm: {left front elbow: 0.5, left front wrist: 0.5}
      left front paw: {left front wrist: 1.25, left front elbow: -0.25}
      left thigh: {left hip: 0.5, left back knee: 0.5}
      left shin: {left back knee: 0.5, left back hock: 0.5}
      left leg: {left back knee: 1}
      left back paw: {left back hock: 1.12, left back knee: -0.12}

  - supercategories: [human face]
    has: [ears]
    between:
      mouth: {upper lip: 0.5, lower lip: 0.5}
      left eye: {inner corner of left eye: 0.5, outer corner of left eye: 0.5}
      left eyebrow: {inner end of left eyebrow: 0.5, outer end of left eyebrow: 0.5}
      left cheek: {outer corner of left eye: 0.6, left corner of mouth: 0.6, nose: -0.2}
      between the eyes: {inner corner of left eye: 0.5, inner corner of right eye: 0.5}

  - supercategories: [bird]
    has: [wings, beak, bird ornaments, hindlimbs, legs, tail]
    between:
      head: {top of head: 0.4, throat: 0.35, nape: 0.25}
      back of head: {top of head: 0.4, nape: 0.6}
      beak: {beak tip: 0.7, beak base: 0.3}
      mouth: [{beak tip: 0.5, beak base: 0.5}, {beak: 1}]
      between the eyes: {left eye: 0.5, right eye: 0.5}
      body center: {middle of back: 0.5, belly: 0.5}
      rump: {tail base: 0.8, middle of back: 0.2}
      tail: {tail base: 0.35, tail tip: 0.65}
      middle of tail: {tail base: 0.5, tail tip: 0.5}
      left wing: {left wing bend: 0.55, left wing tip: 0.45}
      left leg: {left back hock: 0.5, left back paw: 0.5}

  - supercategories: [bat]
    has: [wings, ears, forelimbs, hindlimbs, legs, mammal parts, tail]
    between:
      head: {top of head: 0.5, nose: 0.5}
      body center: {chest: 0.5, belly: 0.5}
      left ear: {left ear base: 0.55, left ear tip: 0.45}
      left wing: {left wing bend: 0.55, left wing tip: 0.45}

  - supercategories: [insect, honey bee]
    has: [wings, antennae, legs, many legs, insect parts, stinger, tail]
    between:
      head: {front of head: 0.5, neck: 0.5}
      front of head: {head: 1.25, thorax: -0.25}
      neck: {head: 0.6, thorax: 0.4}
      thorax: {neck: 0.5, waist: 0.5}
      abdomen: [{waist: 0.5, abdomen tip: 0.5}, {thorax: 0.4, abdomen tip: 0.6}]
      between the eyes: {left eye: 0.5, right eye: 0.5}
      body center: [{waist: 0.7, thorax: 0.3}, {head: 0.5, abdomen tip: 0.5}]
      tail: {abdomen tip: 1}
      tail tip: {abdomen tip: 1}
      left antenna: {left antenna base: 0.5, left antenna tip: 0.5}
      left wing: {left wing base: 0.45, left wing tip: 0.55}
      left front leg: {left front leg knee: 1}
      left middle leg: {left middle leg knee: 1}
      left back leg: {left back leg knee: 1}
      left first leg tip: {left front leg tip: 1}
      left second leg tip: {left middle leg tip: 1}
      left third leg tip: {left back leg tip: 1}

  - supercategories: [arachnid]
    has: [legs, many legs, eighth leg, spider parts, tail]
    between: &eight_legs
      head: {front of head: 0.7, thorax: 0.3}
      between the eyes: {left eye: 0.5, right eye: 0.5}
      body center: [{thorax: 0.5, abdomen: 0.5}, {thorax: 1}]
      left front leg tip: {left first leg tip: 1}
      left back leg tip: {left fourth leg tip: 1}

  - supercategories: [crustacean]
    has: [antennae, legs, many legs, eighth leg, pincers, tail]
    between:
      <<: *eight_legs
      tail tip: {abdomen tip: 1}
      left pincer tip: {left claw tip: 1}

  - supercategories: [fish]
    has: [fins, fish parts, gills, flippers, tail]
    between:
      <<: &swimmers
        mouth: {nose: 1}
        front of head: {nose: 1}
        between the eyes: {left eye: 0.5, right eye: 0.5}
        head: [{left eye: 0.5, right eye: 0.5}, {left eye: 0.9, tail base: 0.1}, {right eye: 0.9, tail base: 0.1}]
        body center: {nose: 0.5, tail base: 0.5}
        dorsal fin: {front of dorsal fin: 0.3, rear of dorsal fin: 0.3, dorsal fin tip: 0.4}
        tail: [{tail base: 0.4, tail fork: 0.6}, {tail base: 0.4, tail tip: 0.6}]
        tail fin: [{tail base: 0.4, tail fork: 0.6}, {tail base: 0.4, tail tip: 0.6}]
        tail tip: {tail fork: 1}
      nose: {mouth: 1}
      left pectoral fin: {left pectoral fin base: 0.5, left pectoral fin tip: 0.5}
      pelvic fin: {pelvic fin tip: 0.6, belly: 0.4}
      anal fin: {anal fin tip: 1}
      gills: [{left gill cover: 1}, {right gill cover: 1}]

  - supercategories: [whale]
    has: [fins, flippers, whale parts, beak, tail]
    between:
      <<: *swimmers
      left flipper: {left flipper base: 0.5, left flipper tip: 0.5}
      left pectoral fin: {left flipper base: 0.5, left flipper tip: 0.5}
      left pectoral fin base: {left flipper base: 1}
      left pectoral fin tip: {left flipper tip: 1}

  - supercategories: [legless]
    has: [snake parts, tail]
    between:
      head: {nose: 0.55, neck: 0.45}
      front of head: {nose: 1}
      tail: {tail tip: 1}
      between the eyes: {left eye: 0.5, right eye: 0.5}

  - supercategories: [other]
    has: [soft parts, legs, beak, tail]
    between: {}
