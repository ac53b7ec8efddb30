# What follows from the labelled points, by body plan. Written by a language model; it is training data.
# `between` gives a point as a weighted sum of others; of a list, the first that can be computed counts.
# `absent` lists parts that these animals lack, or that their photos leave out. Each "left" stands for "right" too.

- supercategories: [horse, dog, cat]
  between:
    head: [{left ear base: 0.3, right ear base: 0.3, nose: 0.4}, {top of head: 0.6, nose: 0.4}]
    top of head: {left ear base: 0.5, right ear base: 0.5}
    forehead: {left eye: 0.3, right eye: 0.3, left ear base: 0.2, right ear base: 0.2}
    between the eyes: {left eye: 0.5, right eye: 0.5}
    bridge of nose: {left eye: 0.25, right eye: 0.25, nose: 0.5}
    mouth: {nose: 0.82, throat: 0.18}
    chin: {nose: 0.7, throat: 0.3}
    lower jaw: {nose: 0.4, throat: 0.6}
    left cheek: {left eye: 0.55, throat: 0.45}
    neck: [{throat: 0.5, withers: 0.5}, {top of head: 0.4, withers: 0.45, left front elbow: 0.15}]
    nape: [{left ear base: 0.3, right ear base: 0.3, withers: 0.4}, {top of head: 0.6, withers: 0.4}]
    chest: {left front elbow: 0.38, right front elbow: 0.38, throat: 0.24}
    upper spine: {withers: 0.9, tail base: 0.1}
    middle of spine: {withers: 0.5, tail base: 0.5}
    lower spine: {withers: 0.2, tail base: 0.8}
    body center:
      - {withers: 0.27, tail base: 0.23, left front elbow: 0.25, left back knee: 0.25}
      - {withers: 0.27, tail base: 0.23, right front elbow: 0.25, right back knee: 0.25}
    belly: [{left front elbow: 0.5, left back knee: 0.5}, {right front elbow: 0.5, right back knee: 0.5}]
    left shoulder: {withers: 0.4, left front elbow: 0.6}
    left hip: {tail base: 0.5, left back knee: 0.4, withers: 0.1}
    left thigh: {tail base: 0.3, left back knee: 0.7}
    left forearm: {left front elbow: 0.5, left front wrist: 0.5}
    left shin: {left back knee: 0.5, left back hock: 0.5}
    left front cannon: {left front wrist: 0.5, left front paw: 0.5}
    left back cannon: {left back hock: 0.5, left back paw: 0.5}
  absent: &not_on_mammals
    [left wing, left wing tip, beak, dorsal fin, pelvic fin, anal fin, front of dorsal fin, left middle leg tip,
     left middle leg base, left antenna, left gill, left horn, wheel]

- supercategories: [mouse]
  between:
    head: {nose: 0.85, tail base: 0.15}
    neck: {nose: 0.72, tail base: 0.28}
    body center: {nose: 0.45, tail base: 0.55}
    tail tip: {middle of tail: 2, tail base: -1}
  absent: *not_on_mammals

- supercategories: [cat face]
  between:
    nose: {left eye: 0.17, right eye: 0.17, mouth: 0.66}
    bridge of nose: {left eye: 0.36, right eye: 0.36, mouth: 0.28}
    chin: {mouth: 1.3, left eye: -0.15, right eye: -0.15}
    between the eyes: {left eye: 0.5, right eye: 0.5}
    forehead: {left eye: 0.25, right eye: 0.25, inner base of left ear: 0.25, inner base of right ear: 0.25}
    top of head: {inner base of left ear: 0.5, inner base of right ear: 0.5}
    head: {left eye: 0.5, right eye: 0.5}
    left ear base: {inner base of left ear: 0.5, outer base of left ear: 0.5}
    left cheek: {outer base of left ear: 0.4, mouth: 0.6}
  absent:
    [left wing, beak, dorsal fin, left antenna, left horn, wheel, left back paw, left back hock, left back knee,
     left front paw, left front wrist, tail base, tail tip]

- supercategories: [human]
  between:
    head: {top of head: 0.5, neck: 0.5}
    chest: {left shoulder: 0.38, right shoulder: 0.38, left hip: 0.12, right hip: 0.12}
    body center: {left shoulder: 0.22, right shoulder: 0.22, left hip: 0.28, right hip: 0.28}
    belly: {left shoulder: 0.12, right shoulder: 0.12, left hip: 0.38, right hip: 0.38}
    pelvis: {left hip: 0.5, right hip: 0.5}
    left upper arm: {left shoulder: 0.5, left elbow: 0.5}
    left forearm: {left elbow: 0.5, left wrist: 0.5}
    left hand: {left wrist: 1.25, left elbow: -0.25}
    left thigh: {left hip: 0.5, left knee: 0.5}
    left shin: {left knee: 0.5, left ankle: 0.5}
  absent: [left wing, left wing tip, beak, dorsal fin, anal fin, tail, tail tip, left antenna, left horn, wheel]

- supercategories: [human face]
  between:
    nose: {nose tip: 1}
    mouth: {upper lip: 0.5, lower lip: 0.5}
    left eye: {inner corner of left eye: 0.5, outer corner of left eye: 0.5}
    left eyebrow: {inner end of left eyebrow: 0.5, outer end of left eyebrow: 0.5}
    left cheek: {outer corner of left eye: 0.6, left corner of mouth: 0.6, nose tip: -0.2}
    between the eyes: {inner corner of left eye: 0.5, inner corner of right eye: 0.5}
  absent: [left wing, beak, tail, left horn, wheel, left knee, left ankle, left hip, left elbow, pelvis]

- supercategories: [bird]
  between:
    head: [{crown: 0.4, throat: 0.35, nape: 0.25}, {crown: 0.55, throat: 0.45}]
    neck: {nape: 0.5, throat: 0.5}
    mouth: {beak: 1}
    nose: {beak: 1}
    body center: [{back: 0.5, belly: 0.5}, {breast: 0.65, tail: 0.35}]
    tail base: {tail: 0.55, back: 0.25, belly: 0.2}
    middle of tail: {tail: 0.9, back: 0.1}
    tail tip: [{tail: 1.12, back: -0.12}, {tail: 1.14, belly: -0.14}]
  absent:
    [dorsal fin, pelvic fin, anal fin, left front paw, left front wrist, left middle leg tip, left ear tip,
     left antenna, left gill, left horn, wheel]

- supercategories: [honey bee]
  between:
    head: {front of head: 0.5, neck: 0.5}
    left eye: {left side of head: 0.8, front of head: 0.2}
    thorax: {neck: 0.5, waist: 0.5}
    abdomen: {waist: 0.5, abdomen tip: 0.5}
    body center: {waist: 0.8, neck: 0.2}
    tail tip: {abdomen tip: 1}
  absent: [beak, dorsal fin, anal fin, left ear tip, left gill, left horn, wheel]

- supercategories: [fish]
  between:
    nose: {mouth: 1}
    head: {eye: 0.9, tail base: 0.1}
    body center: {mouth: 0.5, tail base: 0.5}
    belly: {pelvic fin: 0.6, anal fin: 0.4}
    dorsal fin: {front of dorsal fin: 0.6, rear of dorsal fin: 0.4}
    tail fin: {tail base: 1.15, mouth: -0.15}
    middle of tail: {tail base: 1.15, mouth: -0.15}
    tail tip: {tail base: 1.3, mouth: -0.3}
  absent:
    [left wing, beak, left front paw, left back paw, left back knee, left front elbow, left leg, left ear base,
     left ear tip, left antenna, left horn, wheel]
